package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Numbers;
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

  /**
   * A constant to a power that is not one. Jinja2 writes the base into Python source with no
   * parentheses, so its sign applies last: {@code (-1) ** n} is always -1.
   */
  static final class PowerOfConstant extends Expression {
    private final Expression base;
    private final Expression exponent;

    PowerOfConstant(Span span, Expression base, Expression exponent) {
      super(span);
      this.base = base;
      this.exponent = exponent;
    }

    @Override
    Object compute(Activation activation) {
      Object value = base.evaluate(activation);
      boolean signed = Numbers.isNumber(value) && Py.repr(value).startsWith("-");
      Object magnitude = signed ? UnaryOperation.NEGATE.apply(value) : value;
      Object power = Operator.POWER.apply(magnitude, exponent.evaluate(activation));
      return signed ? UnaryOperation.NEGATE.apply(power) : power;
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
