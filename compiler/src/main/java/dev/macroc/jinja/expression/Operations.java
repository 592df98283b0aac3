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

  record Unary(Span span, UnaryOperation operation, Expression operand) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return operation.apply(operand.evaluate(activation));
    }
  }

  record Binary(Span span, Operator operator, Expression left, Expression right)
      implements Expression {
    @Override
    public Object compute(Activation activation) {
      return operator.apply(left.evaluate(activation), right.evaluate(activation));
    }
  }

  /**
   * A constant to a power that is not one. Jinja2 writes the base into Python source with no
   * parentheses, so its sign applies last: {@code (-1) ** n} is always -1.
   */
  record PowerOfConstant(Span span, Expression base, Expression exponent) implements Expression {
    @Override
    public Object compute(Activation activation) {
      Object value = base.evaluate(activation);
      boolean signed = Numbers.isNumber(value) && Py.repr(value).startsWith("-");
      Object magnitude = signed ? UnaryOperation.NEGATE.apply(value) : value;
      Object power = Operator.POWER.apply(magnitude, exponent.evaluate(activation));
      return signed ? UnaryOperation.NEGATE.apply(power) : power;
    }
  }

  /** {@code a ~ b ~ c}. */
  record Concatenation(Span span, List<Expression> parts) implements Expression {
    @Override
    public Object compute(Activation activation) {
      StringBuilder text = new StringBuilder();
      for (Object value : Expression.evaluateAll(parts, activation)) {
        String part = Py.str(value);
        ValueLimits.checkText((long) text.length() + part.length());
        text.append(part);
      }
      return text.toString();
    }
  }
}
