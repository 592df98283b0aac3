package dev.macroc.jinja.value;

import dev.macroc.diagnostic.Fault;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's binary arithmetic operators. */
public enum Operator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  FLOOR_DIVIDE("//"),
  MODULO("%"),
  POWER("**");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public Object apply(Object left, Object right) {
    if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
      return Arithmetic.apply(this, left, right);
    }
    Object result = onBuiltIn(left, right);
    if (result == null && left instanceof PyObject object) {
      result = object.operate(this, right);
    }
    if (result == null && right instanceof PyObject object) {
      result = object.operateReflected(this, left);
    }
    if (result == null) {
      throw unsupported(left, right);
    }
    return result;
  }

  Fault unsupported(Object left, Object right) {
    String leftType = Py.typeName(left);
    String rightType = Py.typeName(right);
    return PyError.type(
        this == ADD && (left instanceof String || left instanceof List || left instanceof Tuple)
            ? "can only concatenate %s (not \"%s\") to %s".formatted(leftType, rightType, leftType)
            : "unsupported operand type(s) for %s: '%s' and '%s'"
                .formatted(symbol, leftType, rightType));
  }

  private @Nullable Object onBuiltIn(Object left, Object right) {
    return switch (this) {
      case ADD -> concatenate(left, right);
      case MULTIPLY -> Numbers.isInteger(left) ? repeat(right, left) : repeat(left, right);
      case MODULO -> left instanceof String text ? PercentFormat.format(text, right, false) : null;
      default -> null;
    };
  }

  private static @Nullable Object concatenate(Object left, Object right) {
    if (left instanceof String a && right instanceof String b) {
      return Py.concat(a, b);
    } else if (left instanceof List<?> a && right instanceof List<?> b) {
      List<Object> both = new ArrayList<>(ValueLimits.checkElements((long) a.size() + b.size()));
      both.addAll(a);
      both.addAll(b);
      return both;
    } else if (left instanceof Tuple a && right instanceof Tuple b) {
      return Tuple.copyOf(ADD.apply(a.items(), b.items()));
    }
    return null;
  }

  private static @Nullable Object repeat(Object sequence, Object times) {
    if (!Numbers.isInteger(times)) {
      return null;
    }
    if (times instanceof BigInteger) {
      throw PyError.arithmetic("this number is too large to repeat a sequence by");
    }
    int count = Math.max(0, Numbers.toIndex(times));
    if (sequence instanceof String text) {
      return Text.repeat(text, count);
    } else if (sequence instanceof List<?> list) {
      int size = ValueLimits.checkElements((long) list.size() * count);
      List<Object> repeated = new ArrayList<>(size);
      while (repeated.size() < size) {
        repeated.addAll(list);
      }
      return repeated;
    }
    return sequence instanceof Tuple tuple
        ? Tuple.copyOf(MULTIPLY.apply(tuple.items(), times))
        : null;
  }
}
