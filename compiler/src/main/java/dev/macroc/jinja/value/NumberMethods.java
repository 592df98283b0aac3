package dev.macroc.jinja.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The attributes and methods of {@code int}, {@code float} and {@code Decimal}. */
final class NumberMethods {
  private static final Methods<BigInteger> INTEGER =
      Methods.of(
          NumberMethods::onInteger,
          "as_integer_ratio()",
          "bit_count()",
          "bit_length()",
          "conjugate()",
          "from_bytes(bytes, byteorder='big', *, signed=False)",
          "to_bytes(length=1, byteorder='big', *, signed=False)");

  private static final Methods<Double> FLOAT =
      Methods.of(
          NumberMethods::onFloat,
          "as_integer_ratio()",
          "conjugate()",
          "fromhex(string, /)",
          "hex()",
          "is_integer()");

  private static final Methods<BigDecimal> DECIMAL =
      Methods.of(
          NumberMethods::onDecimal,
          "as_integer_ratio()",
          "copy_abs()",
          "is_finite()",
          "is_infinite()",
          "is_nan()",
          "is_signed()",
          "is_zero()",
          "normalize()",
          "quantize(exp, rounding='ROUND_HALF_EVEN')",
          "to_integral(rounding='ROUND_HALF_EVEN')",
          "to_integral_value(rounding='ROUND_HALF_EVEN')");

  private NumberMethods() {}

  static @Nullable Object attribute(Object number, String name) {
    if (Numbers.isInteger(number)) {
      BigInteger integer = Numbers.toBigInteger(number);
      return switch (name) {
        case "real", "numerator" -> Numbers.integer(integer);
        case "imag" -> 0L;
        case "denominator" -> 1L;
        default -> INTEGER.bind(integer, name);
      };
    }
    return switch (name) {
      case "real" -> number;
      case "imag" -> number instanceof Double ? (Object) 0.0 : BigDecimal.ZERO;
      default ->
          number instanceof Double real
              ? FLOAT.bind(real, name)
              : DECIMAL.bind((BigDecimal) number, name);
    };
  }

  private static Object onInteger(BigInteger integer, Args args) {
    return switch (args.function()) {
      case "as_integer_ratio" -> ratio(new BigDecimal(integer));
      case "bit_count" -> (long) integer.abs().bitCount();
      case "bit_length" -> (long) integer.abs().bitLength();
      case "conjugate" -> Numbers.integer(integer);
      case "to_bytes" -> toBytes(integer, args);
      case "from_bytes" -> {
        byte[] bytes = ordered(args.as("bytes", Bytes.class, "bytes"), args).toArray();
        boolean signed = args.isTrue("signed") && bytes.length > 0;
        yield Numbers.integer(signed ? new BigInteger(bytes) : new BigInteger(1, bytes));
      }
      default -> throw Methods.undeclared(args);
    };
  }

  private static Bytes toBytes(BigInteger integer, Args args) {
    int length = args.integer("length");
    boolean signed = args.isTrue("signed");
    int bits = integer.bitLength() + (signed && integer.signum() != 0 ? 1 : 0);
    if (bits > 8L * length || (integer.signum() < 0 && !signed)) {
      throw PyError.arithmetic("the int does not fit in " + length + " bytes");
    }
    String padded =
        Text.repeat(integer.signum() < 0 ? "\u00ff" : "\0", length)
            + Bytes.of(integer.toByteArray()).latin1();
    return ordered(new Bytes(padded.substring(padded.length() - length)), args);
  }

  private static Bytes ordered(Bytes bytes, Args args) {
    return switch (args.string("byteorder")) {
      case "big" -> bytes;
      case "little" -> new Bytes(new StringBuilder(bytes.latin1()).reverse().toString());
      default -> throw PyError.value("byteorder must be either 'little' or 'big'");
    };
  }

  private static Object onFloat(Double real, Args args) {
    return switch (args.function()) {
      case "as_integer_ratio" -> {
        if (!Double.isFinite(real)) {
          throw PyError.value("cannot convert " + Py.repr(real) + " to integer ratio");
        }
        yield ratio(Numbers.toDecimal(real));
      }
      case "conjugate" -> real;
      case "is_integer" -> real % 1 == 0;
      case "hex" -> hex(real);
      case "fromhex" -> fromHex(args.string("string"));
      default -> throw Methods.undeclared(args);
    };
  }

  private static String hex(double real) {
    if (!Double.isFinite(real)) {
      return Py.repr(real);
    }
    String java = Double.toHexString(real);
    int p = java.indexOf('p');
    return java.substring(0, p)
        + "0".repeat(real == 0 ? 0 : 14 - (p - java.indexOf('.')))
        + (java.charAt(p + 1) == '-' ? "p" : "p+")
        + java.substring(p + 1);
  }

  private static double fromHex(String text) {
    String digits = text.strip().toLowerCase(Locale.ROOT).replaceFirst("^([+-]?)(0x)?", "$10x");
    try {
      return Double.parseDouble(digits.contains("p") ? digits : digits + "p0");
    } catch (NumberFormatException e) {
      throw PyError.value("invalid hexadecimal floating-point string");
    }
  }

  private static Object onDecimal(BigDecimal decimal, Args args) {
    return switch (args.function()) {
      case "as_integer_ratio" -> ratio(decimal);
      case "copy_abs" -> decimal.abs();
      case "is_finite" -> true;
      case "is_infinite", "is_nan" -> false;
      case "is_signed" -> decimal.signum() < 0;
      case "is_zero" -> decimal.signum() == 0;
      case "normalize" -> decimal.stripTrailingZeros();
      case "quantize" -> {
        int scale = args.get("exp") instanceof BigDecimal model ? model.scale() : 0;
        yield decimal.setScale(scale, rounding(args));
      }
      default -> decimal.setScale(Math.min(0, decimal.scale()), rounding(args));
    };
  }

  private static RoundingMode rounding(Args args) {
    for (RoundingMode mode : RoundingMode.values()) {
      if (mode != RoundingMode.UNNECESSARY && args.string("rounding").equals("ROUND_" + mode)) {
        return mode;
      }
    }
    throw PyError.unsupported("the rounding " + Py.repr(args.get("rounding")));
  }

  private static Tuple ratio(BigDecimal exact) {
    int scale = Math.max(0, exact.scale());
    BigInteger numerator = exact.setScale(scale).unscaledValue();
    BigInteger denominator = BigInteger.TEN.pow(scale);
    BigInteger common = numerator.gcd(denominator);
    return Tuple.of(
        Numbers.integer(numerator.divide(common)), Numbers.integer(denominator.divide(common)));
  }
}
