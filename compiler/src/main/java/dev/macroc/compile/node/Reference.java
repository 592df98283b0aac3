package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Undefined;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A call of {@code ref}, {@code source}, {@code function} or {@code metric}.
 *
 * @param scope the source's name, or the package if one was given
 */
public record Reference(Kind kind, @Nullable String scope, String name, @Nullable Object version) {
  public enum Kind {
    SOURCE,
    REF,
    METRIC,
    FUNCTION;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A reference, with where it was made and through which macros. */
  public record Use(Reference reference, @Nullable Span place, List<Frame> stack) {}

  /** Reads a call's arguments. */
  public static Reference of(Kind kind, Arguments arguments) {
    List<Object> given = arguments.positional();
    int least = kind == Kind.SOURCE ? 2 : 1;
    if (given.size() < least || given.size() > 2) {
      String expected =
          kind == Kind.SOURCE
              ? "a source's name and a table's name"
              : "a name, or a package and a name";
      throw new Fault(
          "invalid-" + kind,
          kind + "() takes " + expected + ", but got " + given.size() + " arguments");
    }
    Object version = arguments.keywords().get("version");
    if (version == null || !Py.isTrue(version)) {
      version = arguments.keywords().get("v");
    }
    return new Reference(
        kind,
        given.size() == 2 && given.get(0) != NONE ? text(kind, given.get(0)) : null,
        text(kind, given.get(given.size() - 1)),
        version == NONE ? null : version);
  }

  private static String text(Kind kind, Object argument) {
    Undefined.refuse(argument);
    String text = Py.asString(argument);
    if (text == null) {
      throw new Fault(
          "invalid-" + kind, kind + "() takes names as strings, but got " + Py.repr(argument));
    }
    return text;
  }

  /** The arguments of a call that makes this reference. */
  public Arguments arguments() {
    return new Arguments(
        scope == null ? List.of(name) : List.of(scope, name),
        version == null ? Map.of() : Map.of("version", version));
  }

  /** The call as Jinja. */
  @Override
  public String toString() {
    return kind
        + "("
        + (scope == null ? "" : "'" + scope + "', ")
        + "'"
        + name
        + "'"
        + (version == null ? "" : ", version='" + Py.str(version) + "'")
        + ")";
  }
}
