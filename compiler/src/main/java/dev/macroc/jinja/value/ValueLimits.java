package dev.macroc.jinja.value;

import com.google.common.collect.Iterables;
import dev.macroc.diagnostic.Fault;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The largest values that a template may build. Each is checked before the memory is taken. */
public final class ValueLimits {
  /** Characters in one string. */
  public static final int TEXT = 20_000_000;

  /** Elements in one list, tuple, dict or set, or drawn from one iterator. */
  public static final int ELEMENTS = 2_000_000;

  /** Bits in one integer. */
  public static final int INTEGER_BITS = 100_000;

  /** Levels of containers that are printed, compared or serialised. */
  public static final int DEPTH = 500;

  /** Values visited by one comparison, or characters read by one regular expression call. */
  public static final int STEPS = 100_000_000;

  private ValueLimits() {}

  public static int checkText(long length) {
    return check(length, TEXT, "a string of more than %,d characters");
  }

  public static int checkElements(long count) {
    return check(count, ELEMENTS, "a collection of more than %,d elements");
  }

  static void checkIntegerBits(long bits) {
    check(bits, INTEGER_BITS, "an integer of more than %,d bits");
  }

  public static void checkDepth(int depth) {
    check(depth, DEPTH, "a value nested more than %,d levels deep");
  }

  public static void checkSteps(long steps) {
    check(steps, STEPS, "an operation of more than %,d steps");
  }

  /**
   * Refuses a value that outlives its render and could not be written out, such as a list that
   * holds itself.
   */
  public static void checkWritable(Object value) {
    lengthAfter(0, value, 0);
  }

  private static int lengthAfter(int before, Object value, int depth) {
    checkDepth(depth);
    Iterable<?> parts;
    if (value instanceof Map<?, ?> map) {
      parts = Iterables.concat(map.keySet(), map.values());
    } else if (value instanceof List || value instanceof Tuple) {
      parts = Py.iterate(value);
    } else {
      return checkText(before + 1L + Py.str(value).length());
    }
    int length = checkText(before + 2L);
    for (Object part : parts) {
      length = lengthAfter(length, part, depth + 1);
    }
    return length;
  }

  private static int check(long amount, int limit, String description) {
    if (amount > limit) {
      throw new Fault(
          "limit", String.format(Locale.ROOT, description, limit) + " is past the limit");
    }
    return (int) amount;
  }
}
