package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.UnaryOperation;
import dev.macroc.jinja.value.Undefined;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Filters on numbers, and on values of any type. */
final class ValueFilters extends Filters.Topic {
  private static final String SIZE_PREFIXES = "kMGTPEZY";

  ValueFilters() {
    super(
        "abs()",
        "as_bool()",
        "as_native()",
        "as_number()",
        "as_text()",
        "attr(name)",
        "d(default_value='', boolean=False)",
        "default(default_value='', boolean=False)",
        "filesizeformat(binary=False)",
        "float(default=0.0)",
        "int(default=0, base=10)",
        "is_list()",
        "pprint()",
        "round(precision=0, method='common')");
  }

  @Override
  Object apply(Object value, Args args, Sandbox sandbox) {
    return switch (args.function()) {
      case "as_bool", "as_native", "as_number", "as_text" -> value;
      case "abs" -> UnaryOperation.ABSOLUTE.apply(value);
      case "attr" -> sandbox.attributeOnly(value, args.string("name"));
      case "d", "default" ->
          value instanceof Undefined || (args.isTrue("boolean") && !Py.isTrue(value))
              ? args.get("default_value")
              : value;
      case "filesizeformat" -> fileSize(value, args.isTrue("binary"));
      case "float" -> Objects.requireNonNullElse(toFloat(value), args.get("default"));
      case "int" -> Objects.requireNonNullElse(toInteger(value, args), args.get("default"));
      case "is_list" -> value instanceof List;
      case "pprint" -> PrettyPrinter.print(value);
      case "round" -> round(value, args);
      default -> throw Methods.undeclared(args);
    };
  }

  private static @Nullable Double toFloat(Object value) {
    Undefined.refuse(value);
    String text = Py.asString(value);
    if (text != null) {
      return Numbers.parseFloat(text);
    }
    return Numbers.isNumber(value) ? Numbers.toDouble(value) : null;
  }

  private static @Nullable Object toInteger(Object value, Args args) {
    if (Numbers.isNumber(value) && !value.equals(Double.NaN)) {
      return Numbers.integer(Numbers.toBigInteger(value));
    }
    String text = Py.asString(value);
    if (text != null && Numbers.isInteger(args.get("base"))) {
      Object integer = Numbers.parseInteger(text, args.integer("base"));
      if (integer != null) {
        return integer;
      }
    }
    Double real = toFloat(value);
    return real != null && Double.isFinite(real) ? toInteger(real, args) : null;
  }

  private static Object round(Object value, Args args) {
    String method = args.str("method");
    if (!List.of("common", "ceil", "floor").contains(method)) {
      throw PyError.value("method must be common, ceil or floor");
    } else if (!Numbers.isNumber(value)) {
      Undefined.refuse(value);
      throw PyError.type("a value of type " + Py.typeName(value) + " cannot be rounded");
    } else if (method.equals("common")) {
      Object rounded = Numbers.round(value, args.integer("precision", 0));
      return args.has("precision") ? rounded : Numbers.integer(Numbers.toBigInteger(rounded));
    }
    Object unit = Operator.POWER.apply(10L, args.get("precision"));
    Object scaled = Operator.MULTIPLY.apply(value, unit);
    Object whole = Numbers.integer(Numbers.toBigInteger(scaled));
    int direction = method.equals("ceil") ? 1 : -1;
    if (Py.compare(scaled, whole) == direction) {
      whole = Operator.ADD.apply(whole, (long) direction);
    }
    return Operator.DIVIDE.apply(whole, unit);
  }

  private static String fileSize(Object value, boolean binary) {
    Double bytes = toFloat(value);
    if (bytes == null) {
      throw PyError.value("could not convert " + Py.repr(value) + " to float");
    }
    int base = binary ? 1024 : 1000;
    if (bytes < base) {
      return bytes == 1 ? "1 Byte" : Numbers.toBigInteger(bytes) + " Bytes";
    }
    int power = SIZE_PREFIXES.length();
    while (bytes < Math.pow(base, power)) {
      power--;
    }
    String prefix = SIZE_PREFIXES.substring(power - 1, power);
    return Operator.MODULO.apply("%.1f ", base * bytes / Math.pow(base, power + 1))
        + (binary ? prefix.toUpperCase(Locale.ROOT) + "iB" : prefix + "B");
  }
}
