package dev.macroc.warehouse.agate;

import static dev.macroc.jinja.value.None.NONE;
import static java.util.stream.Collectors.joining;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Slice;
import dev.macroc.jinja.value.Tuple;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** agate's MappedSequence: values found by position, and by name if they have names. */
sealed class Sequence implements PyObject permits TableColumn {
  private static final int SHOWN = 5;
  private static final Methods<Sequence> METHODS =
      Methods.of(
          Sequence::call,
          "values()",
          "keys()",
          "items()",
          "dict()",
          "get(key, default=None)",
          "count(value)");

  final List<Object> values;
  private final String className;
  private final @Nullable List<String> names;

  Sequence(String className, List<Object> values, @Nullable List<String> names) {
    this.className = className;
    this.values = values;
    this.names = names;
  }

  @Override
  public String typeName() {
    return className;
  }

  @Override
  public @Nullable Object attribute(String name) {
    return METHODS.bind(this, name);
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "values" -> Tuple.copyOf(values);
      case "keys" -> names == null ? NONE : Tuple.copyOf(names);
      case "items" -> items();
      case "dict" -> Dict.copyOf(items());
      case "get" -> {
        Object found = item(args.get("key"));
        yield found != null ? found : args.get("default");
      }
      case "count" -> values.stream().filter(value -> Py.equal(value, args.get("value"))).count();
      default -> throw Methods.undeclared(args);
    };
  }

  private Tuple items() {
    List<String> keys = names;
    if (keys == null) {
      throw PyError.type("the values of this " + className + " have no names");
    }
    return Tuple.copyOf(
        IntStream.range(0, values.size())
            .mapToObj(i -> Tuple.of(keys.get(i), values.get(i)))
            .toList());
  }

  @Override
  public @Nullable Object item(Object key) {
    String name = Py.asString(key);
    if (name == null) {
      return Slice.element(values, key);
    }
    int index = names == null ? -1 : names.indexOf(name);
    return index < 0 ? null : values.get(index);
  }

  @Override
  public Object slice(Slice slice) {
    return Tuple.copyOf(slice.of(values));
  }

  @Override
  public List<Object> elements() {
    return values;
  }

  @Override
  public int length() {
    return values.size();
  }

  @Override
  public String repr() {
    String shown = values.stream().limit(SHOWN).map(Py::repr).collect(joining(", "));
    return "<agate." + className + ": (" + shown + (values.size() > SHOWN ? ", ..." : "") + ")>";
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return (other instanceof Sequence || other instanceof Tuple || other instanceof List)
        && Py.equal(values, Py.toList(other));
  }

  @Override
  public final int hashCode() {
    return values.size();
  }

  @Override
  public boolean isHashable() {
    return false;
  }
}
