package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Markup;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Signature;
import dev.macroc.jinja.value.Undefined;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Jinja2's tests by name. */
public final class Tests {
  private static final Map<String, Signature> SIGNATURES =
      Signature.table(
          "boolean()",
          "callable()",
          "defined()",
          "divisibleby(num)",
          "escaped()",
          "even()",
          "false()",
          "filter()",
          "float()",
          "in(seq)",
          "integer()",
          "iterable()",
          "lower()",
          "mapping()",
          "none()",
          "number()",
          "odd()",
          "sameas(other)",
          "sequence()",
          "string()",
          "test()",
          "true()",
          "undefined()",
          "upper()",
          "==(other, /)",
          "eq(other, /)",
          "equalto(other, /)",
          "!=(other, /)",
          "ne(other, /)",
          "<(other, /)",
          "lt(other, /)",
          "lessthan(other, /)",
          "<=(other, /)",
          "le(other, /)",
          ">(other, /)",
          "gt(other, /)",
          "greaterthan(other, /)",
          ">=(other, /)",
          "ge(other, /)");

  private record Declared(Signature signature) implements Test {
    @Override
    public boolean test(Object value, Arguments arguments) {
      return holds(value, signature.bind(arguments));
    }
  }

  private Tests() {}

  public static @Nullable Test named(String name) {
    Signature signature = SIGNATURES.get(name);
    return signature == null ? null : new Declared(signature);
  }

  public static Set<String> names() {
    return Collections.unmodifiableSet(SIGNATURES.keySet());
  }

  private static boolean holds(Object value, Args args) {
    return switch (args.function()) {
      case "none" -> value == NONE;
      case "defined" -> !(value instanceof Undefined);
      case "undefined" -> value instanceof Undefined;
      case "boolean" -> value instanceof Boolean;
      case "true" -> value instanceof Boolean bool && bool;
      case "false" -> value instanceof Boolean bool && !bool;
      case "integer" -> value instanceof Long || value instanceof BigInteger;
      case "float" -> value instanceof Double;
      case "number" -> Numbers.isNumber(value);
      case "string" -> Py.asString(value) != null;
      case "escaped" -> value instanceof Markup;
      case "mapping" -> Py.isMapping(value);
      case "iterable" -> Py.isIterable(value);
      case "sequence" -> Py.isSequence(value);
      case "callable" -> value instanceof Callable;
      case "lower", "upper" ->
          Py.isTrue(
              Sandbox.standard(0)
                  .callMethod(Py.str(value), "is" + args.function(), Arguments.EMPTY));
      case "even" -> leaves(value, 2L, 0);
      case "odd" -> leaves(value, 2L, 1);
      case "divisibleby" -> leaves(value, args.get("num"), 0);
      case "filter" -> Py.contains(Filters.table(), value);
      case "test" -> Py.contains(SIGNATURES, value);
      case "in" -> Py.contains(args.get("seq"), value);
      case "sameas" -> isSame(value, args.get("other"));
      case "==", "eq", "equalto" -> Py.equal(value, args.get("other"));
      case "!=", "ne" -> !Py.equal(value, args.get("other"));
      case "<", "lt", "lessthan" -> Py.order(value, "<", args.get("other")).isLess();
      case "<=", "le" -> Py.order(value, "<=", args.get("other")).isAtMost();
      case ">", "gt", "greaterthan" -> Py.order(value, ">", args.get("other")).isGreater();
      case ">=", "ge" -> Py.order(value, ">=", args.get("other")).isAtLeast();
      default -> throw Methods.undeclared(args);
    };
  }

  private static boolean leaves(Object value, Object divisor, long remainder) {
    return Py.equal(Operator.MODULO.apply(value, divisor), remainder);
  }

  /** Python may or may not share equal strings and numbers; here they always are. */
  private static boolean isSame(Object value, Object other) {
    return (value instanceof String || Numbers.isNumber(value))
        ? value.equals(other)
        : value == other;
  }
}
