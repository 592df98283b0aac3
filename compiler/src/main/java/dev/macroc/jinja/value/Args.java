package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A call's arguments once they are matched to a {@link Signature}, read by name and type. */
public final class Args {
  private final Signature signature;
  private final @Nullable Object[] values;
  private final List<Object> rest;
  private final Map<String, Object> keywords;

  Args(
      Signature signature,
      @Nullable Object[] values,
      List<Object> rest,
      Map<String, Object> keywords) {
    this.signature = signature;
    this.values = values;
    this.rest = rest;
    this.keywords = keywords;
  }

  /** The name of the function that was called. */
  public String function() {
    return signature.name();
  }

  /** The argument, or null if it is optional without a default and was left out. */
  public @Nullable Object find(String name) {
    return values[signature.indexOf(name)];
  }

  /** The argument, or None if it was left out. */
  public Object get(String name) {
    return Py.orNone(find(name));
  }

  /** Whether the argument is neither None nor left out. */
  public boolean has(String name) {
    return get(name) != NONE;
  }

  public boolean isTrue(String name) {
    return Py.isTrue(get(name));
  }

  /** {@code str(argument)}, whatever its type. */
  public String str(String name) {
    return Py.str(get(name));
  }

  /** An argument that must be a string. */
  public String string(String name) {
    String text = Py.asString(get(name));
    if (text == null) {
      throw wrongType(name, "str");
    }
    return text;
  }

  /** An argument that must be a string or None. */
  public @Nullable String stringOrNull(String name) {
    return has(name) ? string(name) : null;
  }

  /** An argument that must be an int, held to the range of a Java int. */
  public int integer(String name) {
    if (!Numbers.isInteger(get(name))) {
      throw wrongType(name, "int");
    }
    return Numbers.toIndex(get(name));
  }

  /** An argument that must be an int or None. */
  public int integer(String name, int ifNone) {
    return has(name) ? integer(name) : ifNone;
  }

  /** A copy of an argument that must be iterable. */
  public List<Object> list(String name) {
    if (!Py.isIterable(get(name))) {
      throw wrongType(name, "iterable");
    }
    return Py.toList(get(name));
  }

  /** An argument that must be a dict. */
  public Map<?, ?> map(String name) {
    return as(name, Map.class, "dict");
  }

  /** An argument that must be of a Java class, which templates know as {@code typeName}. */
  public <T> T as(String name, Class<T> type, String typeName) {
    if (!type.isInstance(get(name))) {
      throw wrongType(name, typeName);
    }
    return type.cast(get(name));
  }

  /** What {@code *args} collected. */
  public List<Object> rest() {
    return rest;
  }

  /** What {@code **kwargs} collected. */
  public Map<String, Object> keywords() {
    return keywords;
  }

  /** The fault of an argument that is not what was expected. */
  public Fault wrongType(String name, String expected) {
    Object value = get(name);
    String problem = "%s() argument '%s' must be %s".formatted(function(), name, expected);
    return PyError.type(
        value instanceof Undefined undefined
            ? problem + ", but " + undefined.fault().getMessage()
            : problem + ", not " + Py.typeName(value));
  }
}
