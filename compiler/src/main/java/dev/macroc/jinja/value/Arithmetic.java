package dev.macroc.jinja.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** The operators on two numbers. */
final class Arithmetic {
  private static final MathContext DECIMAL_CONTEXT = new MathContext(28, RoundingMode.HALF_EVEN);

  /** So many more digits than a double has that rounding twice does no harm. */
  private static final MathContext WIDE = new MathContext(80, RoundingMode.HALF_EVEN);

  private static final int MAX_EXACT_EXPONENT = 2000;

  private Arithmetic() {}

  static Object apply(Operator operator, Object left, Object right) {
    boolean divides =
        operator == Operator.DIVIDE
            || operator == Operator.FLOOR_DIVIDE
            || operator == Operator.MODULO;
    if (divides && !Py.isTrue(right)) {
      throw PyError.arithmetic("division by zero");
    }
    if (left instanceof Long a && right instanceof Long b && isSmall(a) && isSmall(b)) {
      return onSmallIntegers(operator, a, b);
    }
    boolean real = left instanceof Double || right instanceof Double;
    if (left instanceof BigDecimal || right instanceof BigDecimal) {
      if (real) {
        throw operator.unsupported(left, right);
      }
      return onDecimals(operator, Numbers.toDecimal(left), Numbers.toDecimal(right));
    }
    return real
        ? onFloats(operator, Numbers.toDouble(left), Numbers.toDouble(right))
        : onIntegers(operator, Numbers.toBigInteger(left), Numbers.toBigInteger(right));
  }

  private static boolean isSmall(long value) {
    return value == (int) value;
  }

  private static Object onSmallIntegers(Operator operator, long a, long b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> (double) a / b;
      case FLOOR_DIVIDE -> Math.floorDiv(a, b);
      case MODULO -> Math.floorMod(a, b);
      case POWER -> power(BigInteger.valueOf(a), BigInteger.valueOf(b));
    };
  }

  private static Object onIntegers(Operator operator, BigInteger a, BigInteger b) {
    return switch (operator) {
      case ADD -> Numbers.integer(a.add(b));
      case SUBTRACT -> Numbers.integer(a.subtract(b));
      case MULTIPLY -> Numbers.integer(a.multiply(b));
      case DIVIDE ->
          a.signum() == 0
              ? 0.0 * b.signum()
              : finite(new BigDecimal(a).divide(new BigDecimal(b), WIDE).doubleValue());
      case FLOOR_DIVIDE -> Numbers.integer(a.subtract(floorMod(a, b)).divide(b));
      case MODULO -> Numbers.integer(floorMod(a, b));
      case POWER -> power(a, b);
    };
  }

  private static BigInteger floorMod(BigInteger a, BigInteger b) {
    BigInteger remainder = a.remainder(b);
    return remainder.signum() == -b.signum() ? remainder.add(b) : remainder;
  }

  private static Object power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0) {
      return power(Numbers.toDouble(base), Numbers.toDouble(exponent));
    }
    long bits = base.abs().bitLength();
    if (bits <= 1 && exponent.signum() > 0) {
      return Numbers.integer(exponent.testBit(0) ? base : base.abs());
    }
    int times = Numbers.toIndex(exponent);
    ValueLimits.checkIntegerBits((bits - 1) * times);
    return Numbers.integer(base.pow(times));
  }

  private static double onFloats(Operator operator, double a, double b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case FLOOR_DIVIDE -> floorDivide(a, b);
      case MODULO -> a % b == 0 ? Math.copySign(0, b) : (a % b < 0) != (b < 0) ? a % b + b : a % b;
      case POWER -> power(a, b);
    };
  }

  private static double floorDivide(double a, double b) {
    double remainder = a % b;
    double quotient = (a - remainder) / b;
    if (remainder != 0 && (remainder < 0) != (b < 0)) {
      quotient--;
    }
    if (quotient == 0) {
      return Math.copySign(0, a / b);
    }
    double floor = Math.floor(quotient);
    return quotient - floor > 0.5 ? floor + 1 : floor;
  }

  private static double power(double base, double exponent) {
    if (base == 1 || (base == -1 && Double.isInfinite(exponent))) {
      return 1;
    } else if (!Double.isFinite(base) || !Double.isFinite(exponent)) {
      return Math.pow(base, exponent);
    } else if (base == 0 && exponent < 0) {
      throw PyError.arithmetic("0.0 cannot be raised to a negative power");
    }
    boolean whole = exponent == Math.rint(exponent);
    if (base < 0 && !whole) {
      throw PyError.unsupported("a power that is a complex number");
    }
    // C's pow is all but correctly rounded; Java's may be one unit off, and varies by machine.
    if (whole && base != 0 && Math.abs(exponent) <= MAX_EXACT_EXPONENT) {
      return finite(new BigDecimal(base).pow((int) exponent, WIDE).doubleValue());
    }
    return finite(Math.pow(base, exponent));
  }

  private static double finite(double result) {
    if (Double.isInfinite(result)) {
      throw PyError.arithmetic("the result is too large for a float");
    }
    return result;
  }

  private static BigDecimal onDecimals(Operator operator, BigDecimal a, BigDecimal b) {
    try {
      BigDecimal result =
          switch (operator) {
            case ADD -> a.add(b, DECIMAL_CONTEXT);
            case SUBTRACT -> a.subtract(b, DECIMAL_CONTEXT);
            case MULTIPLY -> a.multiply(b, DECIMAL_CONTEXT);
            case DIVIDE -> a.divide(b, DECIMAL_CONTEXT);
            case FLOOR_DIVIDE -> a.divide(b, 0, RoundingMode.DOWN);
            case MODULO -> a.subtract(b.multiply(a.divide(b, 0, RoundingMode.DOWN)));
            case POWER -> a.pow(b.intValueExact(), WIDE).round(DECIMAL_CONTEXT);
          };
      ValueLimits.checkIntegerBits(4 * Math.abs((long) result.scale()));
      return result;
    } catch (ArithmeticException e) {
      throw PyError.arithmetic("invalid Decimal operation: " + e.getMessage());
    }
  }
}
