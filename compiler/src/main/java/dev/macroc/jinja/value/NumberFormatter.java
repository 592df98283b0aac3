package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.FormatSpec.UNSET;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers by a format specification. */
record NumberFormatter(FormatSpec spec) {
  private static final int DEFAULT_PRECISION = 6;

  /** More digits than any double has; beyond them there are only zeros to compute. */
  private static final int MAX_PRECISION = 10_000;

  String format(Object number) {
    char type = spec.type();
    if (spec.grouping() != UNSET && (spec.grouping() == ',' ? "bcnoxX" : "cn").indexOf(type) >= 0) {
      throw PyError.value("Cannot specify '%s' with '%s'.".formatted(spec.grouping(), type));
    }
    if (Numbers.isInteger(number) && (type == UNSET || "bcdnoxX".indexOf(type) >= 0)) {
      if (spec.precision() >= 0 || spec.noNegativeZero()) {
        throw PyError.value("an integer takes no precision or 'z' in its format");
      }
      return type == 'c' ? character(number) : integer(Numbers.toBigInteger(number));
    } else if (type != UNSET && "eEfFgGn%".indexOf(type) < 0) {
      throw spec.unknownType(number);
    }
    return number instanceof BigDecimal decimal ? decimal(decimal) : real(Numbers.toDouble(number));
  }

  private String character(Object number) {
    if (spec.sign() != UNSET || spec.alternate()) {
      throw PyError.value("a character takes no sign or '#' in its format");
    }
    return spec.pad("", Text.character(number));
  }

  /** The precision, which only {@code %} allows here, is the least number of digits. */
  String integer(BigInteger value) {
    int radix =
        switch (spec.type()) {
          case 'b' -> 2;
          case 'o' -> 8;
          case 'x', 'X' -> 16;
          default -> 10;
        };
    String digits = radix == 10 ? Numbers.digits(value.abs()) : value.abs().toString(radix);
    digits = Text.repeat("0", spec.precision() - digits.length()) + cased(digits);
    String prefix =
        sign(value.signum() < 0) + (spec.alternate() && radix != 10 ? "0" + spec.type() : "");
    return layOut(prefix, digits, "", radix == 10 ? 3 : 4);
  }

  String real(double value) {
    double scaled = spec.type() == '%' ? value * 100 : value;
    if (!Double.isFinite(scaled)) {
      String name = cased(FloatText.repr(Math.abs(scaled)));
      return spec.pad(sign(scaled < 0), spec.type() == '%' ? name + "%" : name);
    }
    BigDecimal exact = new BigDecimal(Math.abs(scaled));
    int precision = precision(DEFAULT_PRECISION);
    String text =
        switch (spec.type()) {
          case 'f', 'F', '%' -> FloatText.fixed(exact, precision);
          case 'e', 'E' -> FloatText.scientific(exact, precision);
          default ->
              spec.type() == UNSET && spec.precision() < 0
                  ? FloatText.repr(Math.abs(scaled))
                  : general(exact, Math.max(1, precision));
        };
    return finish(FloatText.isNegative(scaled), text);
  }

  private String general(BigDecimal exact, int digits) {
    BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    int exponent = FloatText.exponent(rounded);
    int shown = spec.alternate() ? digits : rounded.stripTrailingZeros().precision();
    int leastDecimals = spec.type() == UNSET ? 1 : 0;
    return exponent < -4 || exponent >= digits - leastDecimals
        ? FloatText.scientific(rounded, shown - 1)
        : FloatText.fixed(rounded, Math.max(leastDecimals, shown - 1 - exponent));
  }

  /** A Decimal keeps its own digits unless a precision is given, and its exponent is not padded. */
  private String decimal(BigDecimal value) {
    BigDecimal exact = value.abs().scaleByPowerOfTen(spec.type() == '%' ? 2 : 0);
    String text =
        switch (spec.type()) {
          case 'f', 'F', '%' -> FloatText.fixed(exact, precision(Math.max(0, exact.scale())));
          case 'e', 'E' ->
              FloatText.scientific(exact, precision(exact.precision() - 1))
                  .replaceFirst("(e[+-])0", "$1");
          default -> {
            int digits = Math.max(1, precision(exact.precision()));
            String rounded =
                exact.round(new MathContext(digits, RoundingMode.HALF_EVEN)).toString();
            yield spec.type() == UNSET ? rounded : rounded.toLowerCase(Locale.ROOT);
          }
        };
    return finish(value.signum() < 0, text);
  }

  private int precision(int otherwise) {
    if (spec.precision() > MAX_PRECISION) {
      throw PyError.value("precision too big");
    }
    return spec.precision() < 0 ? otherwise : spec.precision();
  }

  private String finish(boolean negative, String text) {
    int whole = 0;
    while (whole < text.length() && Character.isDigit(text.charAt(whole))) {
      whole++;
    }
    String rest =
        (spec.alternate() && !text.contains(".") ? "." : "")
            + cased(text.substring(whole))
            + (spec.type() == '%' ? "%" : "");
    boolean unsigned = spec.noNegativeZero() && new BigDecimal(text).signum() == 0;
    return layOut(sign(negative && !unsigned), text.substring(0, whole), rest, 3);
  }

  private String layOut(String prefix, String digits, String rest, int groupSize) {
    if (spec.grouping() == UNSET) {
      return spec.pad(prefix, digits + rest);
    }
    // Zeros that fill the width are grouped like any other digit.
    boolean zeroFilled = spec.fill().equals("0") && spec.align() == '=';
    int least = zeroFilled ? spec.width() - prefix.length() - rest.length() : 0;
    StringBuilder backwards = new StringBuilder();
    for (int i = 0; i < digits.length() || backwards.length() < least; i++) {
      if (i > 0 && i % groupSize == 0) {
        backwards.append(spec.grouping());
      }
      backwards.append(i < digits.length() ? digits.charAt(digits.length() - 1 - i) : '0');
    }
    return spec.pad(prefix, backwards.reverse() + rest);
  }

  private String sign(boolean negative) {
    return negative ? "-" : spec.sign() == '+' ? "+" : spec.sign() == ' ' ? " " : "";
  }

  private String cased(String text) {
    return Character.isUpperCase(spec.type()) ? text.toUpperCase(Locale.ROOT) : text;
  }
}
