package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.UnaryOperation;
import dev.macroc.jinja.value.ValueLimits;
import java.util.List;

/** Expressions with an arithmetic or a string operator. */
final class Operations {
  private Operations() {}

  static final class Unary extends Expression {
    private final UnaryOperation operation;
    private final Expression operand;

    Unary(Span span, UnaryOperation operation, Expression operand) {
      super(span);
      this.operation = operation;
      this.operand = operand;
    }

    @Override
    Object compute(Activation activation) {
      return operation.apply(operand.evaluate(activation));
    }
  }

  static final class Binary extends Expression {
    private final Operator operator;
    private final Expression left;
    private final Expression right;

    Binary(Span span, Operator operator, Expression left, Expression right) {
      super(span);
      this.operator = operator;
      this.left = left;
      this.right = right;
    }

    @Override
    Object compute(Activation activation) {
      return operator.apply(left.evaluate(activation), right.evaluate(activation));
    }
  }

  /** {@code a ~ b ~ c}. */
  static final class Concatenation extends Expression {
    private final List<Expression> parts;

    Concatenation(Span span, List<Expression> parts) {
      super(span);
      this.parts = parts;
    }

    @Override
    Object compute(Activation activation) {
      StringBuilder text = new StringBuilder();
      for (Object value : evaluateAll(parts, activation)) {
        String part = Py.str(value);
        ValueLimits.checkText((long) text.length() + part.length());
        text.append(part);
      }
      return text.toString();
    }
  }
}
