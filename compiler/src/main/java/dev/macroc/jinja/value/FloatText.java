package dev.macroc.jinja.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes floating-point numbers as Python does. */
final class FloatText {
  private FloatText() {}

  static String repr(double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
    }
    BigDecimal digits = shortest(Math.abs(value));
    int exponent = exponent(digits);
    String text =
        exponent < -4 || exponent >= 16
            ? scientific(digits, digits.precision() - 1)
            : digits.setScale(Math.max(1, digits.scale())).toPlainString();
    return isNegative(value) ? "-" + text : text;
  }

  static boolean isNegative(double value) {
    return Double.compare(value, 0.0) < 0;
  }

  /** The fewest digits that read back as the value. Java 17's own toString can give more. */
  private static BigDecimal shortest(double value) {
    BigDecimal digits = new BigDecimal(NumberOutput.toString(value, true));
    BigDecimal single = digits.round(new MathContext(1));
    return (single.doubleValue() == value ? single : digits).stripTrailingZeros();
  }

  /** The power of ten of the first digit. */
  static int exponent(BigDecimal value) {
    return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
  }

  static String fixed(BigDecimal value, int decimals) {
    return value.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  static String scientific(BigDecimal value, int decimals) {
    BigDecimal rounded = value.round(new MathContext(decimals + 1, RoundingMode.HALF_EVEN));
    int exponent = exponent(rounded);
    return fixed(rounded.scaleByPowerOfTen(-exponent), decimals)
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }
}
