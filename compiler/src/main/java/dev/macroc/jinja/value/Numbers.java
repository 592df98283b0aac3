package dev.macroc.jinja.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Conversions among Python's numbers: bool, int, float and Decimal. */
public final class Numbers {
  /** Python refuses to read or write a longer integer in base ten. */
  private static final int MAX_DIGITS = 4300;

  private Numbers() {}

  public static boolean isNumber(Object value) {
    return value instanceof Number || value instanceof Boolean;
  }

  /** Whether Python takes the value for an int, as it does a bool. */
  public static boolean isInteger(Object value) {
    return value instanceof Long || value instanceof Boolean || value instanceof BigInteger;
  }

  /** An int in its proper form: a Long if it fits. */
  public static Object integer(BigInteger value) {
    ValueLimits.checkIntegerBits(value.bitLength());
    return value.bitLength() < Long.SIZE ? (Object) value.longValue() : value;
  }

  /** An int as a count or an index, held to the range of a Java int. */
  public static int toIndex(Object value) {
    if (!isInteger(value)) {
      throw PyError.type("'" + Py.typeName(value) + "' object cannot be interpreted as an integer");
    }
    return Math.max(-Integer.MAX_VALUE, (int) boxed(value).doubleValue());
  }

  /** {@code int(number)}, which truncates. */
  public static BigInteger toBigInteger(Object number) {
    if (number instanceof BigInteger integer) {
      return integer;
    } else if (number instanceof Double real && !Double.isFinite(real)) {
      throw PyError.value("cannot convert float " + Py.repr(real) + " to integer");
    }
    return toDecimal(number).toBigInteger();
  }

  /** {@code float(number)}. */
  public static double toDouble(Object number) {
    if (!isNumber(number)) {
      Undefined.refuse(number);
      throw PyError.type("must be real number, not " + Py.typeName(number));
    }
    double real = boxed(number).doubleValue();
    if (number instanceof BigInteger && Double.isInfinite(real)) {
      throw PyError.arithmetic("int too large to convert to float");
    }
    return real;
  }

  /** The exact value of a finite number. */
  public static BigDecimal toDecimal(Object number) {
    if (number instanceof BigDecimal decimal) {
      return decimal;
    } else if (number instanceof BigInteger integer) {
      return new BigDecimal(integer);
    }
    return number instanceof Double real
        ? new BigDecimal(real)
        : BigDecimal.valueOf(boxed(number).longValue());
  }

  /** {@code int(text, base)}, or null if the text is no such number. */
  public static @Nullable Object parseInteger(String text, int base) {
    return NumberSyntax.integer(text, base, MAX_DIGITS);
  }

  /** {@code float(text)}, or null if the text is no such number. */
  public static @Nullable Double parseFloat(String text) {
    return NumberSyntax.real(text);
  }

  /** {@code round(number, digits)}: half to even, on the exact value. */
  public static Object round(Object number, int digits) {
    if (number instanceof Double real && !Double.isFinite(real)) {
      return real;
    }
    int scale = Math.max(-MAX_DIGITS, Math.min(digits, MAX_DIGITS));
    BigDecimal rounded = toDecimal(number).setScale(scale, RoundingMode.HALF_EVEN);
    if (number instanceof Double real) {
      return Math.copySign(rounded.doubleValue(), real);
    }
    return number instanceof BigDecimal ? rounded : integer(rounded.toBigInteger());
  }

  static String digits(BigInteger integer) {
    String text = integer.toString();
    if (text.length() - (integer.signum() < 0 ? 1 : 0) > MAX_DIGITS) {
      throw PyError.value("an integer of more than " + MAX_DIGITS + " digits cannot be printed");
    }
    return text;
  }

  static Order order(Object left, Object right) {
    if (left instanceof Long a && right instanceof Long b) {
      return Order.of(Long.compare(a, b));
    }
    double a = nonFinitePart(left);
    double b = nonFinitePart(right);
    if (a == 0 && b == 0) {
      return Order.of(toDecimal(left).compareTo(toDecimal(right)));
    }
    return Double.isNaN(a) || Double.isNaN(b) ? Order.UNORDERED : Order.of(Double.compare(a, b));
  }

  private static double nonFinitePart(Object number) {
    return number instanceof Double real && !Double.isFinite(real) ? real : 0;
  }

  private static Number boxed(Object number) {
    return number instanceof Boolean bool ? Long.valueOf(bool ? 1 : 0) : (Number) number;
  }
}
