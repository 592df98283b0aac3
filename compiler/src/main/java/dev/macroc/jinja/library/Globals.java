package dev.macroc.jinja.library;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Namespace;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Range;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Signature;
import dev.macroc.jinja.value.Tuple;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions that Jinja2 gives every template. */
public final class Globals {
  /** The longest range that Jinja2's sandbox makes. */
  private static final int MAX_RANGE = 100_000;

  private static final Map<String, Signature> SIGNATURES =
      Signature.table(
          "cycler(*items)",
          "dict(source=, /, **entries)",
          "joiner(sep=)",
          "lipsum(n=5, html=True, min=20, max=100)",
          "namespace(source=, /, **entries)",
          "range(first, second=, step=1, /)");

  private record Global(Signature signature) implements Callable {
    @Override
    public Object call(Arguments arguments) {
      return make(signature.bind(arguments));
    }

    @Override
    public @Nullable Object attribute(String name) {
      return signature.name().equals("dict") && name.equals("fromkeys")
          ? Sandbox.standard(0).attribute(new Dict(), name)
          : null;
    }

    @Override
    public String repr() {
      return switch (signature.name()) {
        case "dict" -> "<class 'dict'>";
        case "cycler" -> "<class 'jinja2.utils.Cycler'>";
        case "joiner" -> "<class 'jinja2.utils.Joiner'>";
        case "namespace" -> "<class 'jinja2.utils.Namespace'>";
        default -> "<function " + signature.name() + ">";
      };
    }
  }

  private Globals() {}

  public static @Nullable Object named(String name) {
    Signature signature = SIGNATURES.get(name);
    return signature == null ? null : new Global(signature);
  }

  public static Set<String> names() {
    return Collections.unmodifiableSet(SIGNATURES.keySet());
  }

  private static Object make(Args args) {
    return switch (args.function()) {
      case "range" -> range(args);
      case "dict" -> dict(args);
      case "namespace" -> new Namespace(dict(args));
      case "cycler" -> new Cycler(Tuple.copyOf(args.rest()));
      case "joiner" -> new Joiner(Objects.requireNonNullElse(args.find("sep"), ", "));
      case "lipsum" -> Lipsum.generate(args);
      default -> throw Methods.undeclared(args);
    };
  }

  private static Range range(Args args) {
    long first = bound(args.get("first"));
    long step = bound(args.get("step"));
    if (step == 0) {
      throw PyError.value("range() arg 3 must not be zero");
    }
    Object second = args.find("second");
    Range range = second == null ? new Range(0, first, 1) : new Range(first, bound(second), step);
    if (range.length() > MAX_RANGE) {
      throw new Fault("limit", "a range of more than 100,000 numbers is past the limit");
    }
    return range;
  }

  private static long bound(Object value) {
    if (value instanceof BigInteger) {
      throw PyError.unsupported("a range past 64 bits");
    }
    return value instanceof Long whole ? whole : Numbers.toIndex(value);
  }

  private static Dict dict(Args args) {
    Object source = args.find("source");
    Dict dict = source == null ? new Dict() : Dict.copyOf(source);
    dict.putAll(args.keywords());
    return dict;
  }
}
