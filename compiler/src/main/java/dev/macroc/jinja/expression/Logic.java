package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Sandbox;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expressions that compare, or that evaluate only some of their operands. */
final class Logic {
  private Logic() {}

  record Not(Span span, Expression operand) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return !Py.isTrue(operand.evaluate(activation));
    }
  }

  /** {@code or}, which a true operand decides, and {@code and}, which a false one does. */
  record ShortCircuit(Span span, boolean decidedBy, List<Expression> operands)
      implements Expression {
    @Override
    public Object compute(Activation activation) {
      int last = operands.size() - 1;
      for (int i = 0; i < last; i++) {
        Object value = operands.get(i).evaluate(activation);
        if (Py.isTrue(value) == decidedBy) {
          return value;
        }
      }
      return operands.get(last).evaluate(activation);
    }
  }

  /** {@code a < b <= c}: each operand is compared with the next. */
  record Comparison(Span span, List<Expression> operands, List<String> operators)
      implements Expression {
    @Override
    public Object compute(Activation activation) {
      Object left = operands.get(0).evaluate(activation);
      for (int i = 0; i < operators.size(); i++) {
        Object right = operands.get(i + 1).evaluate(activation);
        if (!holds(left, operators.get(i), right)) {
          return false;
        }
        left = right;
      }
      return true;
    }

    private static boolean holds(Object left, String operator, Object right) {
      return switch (operator) {
        case "==" -> Py.equal(left, right);
        case "!=" -> !Py.equal(left, right);
        case "in" -> Py.contains(right, left);
        case "not in" -> !Py.contains(right, left);
        case "<" -> Py.order(left, operator, right).isLess();
        case "<=" -> Py.order(left, operator, right).isAtMost();
        case ">" -> Py.order(left, operator, right).isGreater();
        default -> Py.order(left, operator, right).isAtLeast();
      };
    }
  }

  /** {@code chosen if condition else otherwise}. */
  record Conditional(
      Span span, Expression chosen, Expression condition, @Nullable Expression otherwise)
      implements Expression {
    @Override
    public Object compute(Activation activation) {
      Expression arm = Py.isTrue(condition.evaluate(activation)) ? chosen : otherwise;
      if (arm == null) {
        // Unlike other undefined values, this one is strict in dbt's parse phase too.
        return Sandbox.standard(0)
            .undefinedBecause("an inline 'if' with no 'else' was false, so it has no value");
      }
      activation.evaluator().branchTaken(arm.span());
      return arm.evaluate(activation);
    }
  }
}
