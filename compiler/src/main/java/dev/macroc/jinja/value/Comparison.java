package dev.macroc.jinja.value;

import java.util.List;
import java.util.Map;

/** One use of {@code ==} or {@code <}. It counts its work, since values may be cyclic or vast. */
final class Comparison {
  private int depth;
  private long steps;

  boolean equal(Object left, Object right) {
    if (Numbers.isNumber(left)) {
      return Numbers.isNumber(right)
          ? Numbers.order(left, right) == Order.EQUAL
          : right.equals(left);
    } else if (left instanceof Tuple a) {
      return right instanceof Tuple b && equalElements(a.items(), b.items());
    } else if (left instanceof PyObject) {
      return left.equals(right);
    } else if (right instanceof PyObject) {
      return right.equals(left);
    } else if (left instanceof List<?> a) {
      return right instanceof List<?> b && equalElements(a, b);
    } else if (left instanceof Map<?, ?> a) {
      return right instanceof Map<?, ?> b && equalEntries(a, b);
    }
    return left.equals(right);
  }

  Order order(Object left, String symbol, Object right) {
    if (Numbers.isNumber(left) && Numbers.isNumber(right)) {
      return Numbers.order(left, right);
    }
    String leftText = Py.asString(left);
    String rightText = Py.asString(right);
    if (leftText != null && rightText != null) {
      return Order.of(Text.compare(leftText, rightText));
    } else if (left instanceof List<?> a && right instanceof List<?> b) {
      return orderElements(a, symbol, b);
    } else if (left instanceof Tuple a && right instanceof Tuple b) {
      return orderElements(a.items(), symbol, b.items());
    }
    Order order = left instanceof PyObject object ? object.order(right) : null;
    if (order != null) {
      return order;
    }
    Undefined.refuse(left);
    Undefined.refuse(right);
    throw PyError.type(
        "'%s' not supported between instances of '%s' and '%s'"
            .formatted(symbol, Py.typeName(left), Py.typeName(right)));
  }

  private boolean equalElements(List<?> left, List<?> right) {
    return left.size() == right.size() && firstDifference(left, right) == left.size();
  }

  private boolean equalEntries(Map<?, ?> left, Map<?, ?> right) {
    if (left.size() != right.size()) {
      return false;
    }
    for (Map.Entry<?, ?> entry : left.entrySet()) {
      Object other = right.get(entry.getKey());
      if (other == null || !equalMembers(entry.getValue(), other)) {
        return false;
      }
    }
    return true;
  }

  private Order orderElements(List<?> left, String symbol, List<?> right) {
    int index = firstDifference(left, right);
    return index < left.size() && index < right.size()
        ? order(left.get(index), symbol, right.get(index))
        : Order.of(left.size() - right.size());
  }

  private int firstDifference(List<?> left, List<?> right) {
    int shared = Math.min(left.size(), right.size());
    int index = 0;
    while (index < shared && equalMembers(left.get(index), right.get(index))) {
      index++;
    }
    return index;
  }

  /** Python's containers take a member to equal itself without looking into it. */
  private boolean equalMembers(Object left, Object right) {
    ValueLimits.checkSteps(++steps);
    ValueLimits.checkDepth(++depth);
    boolean equal = left == right || equal(left, right);
    depth--;
    return equal;
  }
}
