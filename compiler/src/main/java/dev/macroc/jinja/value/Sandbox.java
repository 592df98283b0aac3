package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Attributes, items and method calls as Jinja2's sandbox gives them to one render. What is missing
 * comes back as {@link Undefined}.
 */
public final class Sandbox {
  private final boolean lenient;
  private final long seed;
  private @Nullable Random random;

  private Sandbox(boolean lenient, long seed) {
    this.lenient = lenient;
    this.seed = seed;
  }

  /** With Jinja2's undefined values. The seed fixes what the {@code random} filter picks. */
  public static Sandbox standard(long seed) {
    return new Sandbox(false, seed);
  }

  /** With the undefined values of dbt's parse phase, which survive attributes, items and calls. */
  public static Sandbox lenient(long seed) {
    return new Sandbox(true, seed);
  }

  /** The value of a variable that is not set. */
  public Undefined undefined(String variable) {
    return new Undefined(null, null, variable, lenient);
  }

  /** An undefined value that fails with the given message. */
  public Undefined undefinedBecause(String message) {
    return new Undefined(message, null, NONE, lenient);
  }

  /** {@code target.name}: an attribute, or else an item. */
  public Object attribute(Object target, String name) {
    Object found = findAttribute(target, name);
    return orUndefined(found == null ? findItem(target, name) : found, target, name);
  }

  /** {@code target[key]}: an item, or else an attribute. */
  public Object item(Object target, Object key) {
    Object found = findItem(target, key);
    String name = Py.asString(key);
    if (found == null && name != null) {
      found = findAttribute(target, name);
    }
    return orUndefined(found, target, key);
  }

  /** {@code target.name}, never an item. */
  public Object attributeOnly(Object target, String name) {
    return orUndefined(findAttribute(target, name), target, name);
  }

  /** {@code target.name(arguments)}, without a bound method for strings, lists and dicts. */
  public Object callMethod(Object target, String name, Arguments arguments) {
    Object result = null;
    if (target instanceof String text) {
      result = StringMethods.METHODS.call(text, name, arguments);
    } else if (!(target instanceof PyObject)) {
      if (target instanceof Map<?, ?> map) {
        result = DictMethods.METHODS.call(map, name, arguments);
      } else if (target instanceof List<?> list) {
        result = ListMethods.METHODS.call(list, name, arguments);
      }
    }
    return result == null ? Py.call(attribute(target, name), arguments) : result;
  }

  public Random random() {
    if (random == null) {
      random = new Random(seed);
    }
    return random;
  }

  private Object orUndefined(@Nullable Object found, Object target, Object key) {
    return found == null ? new Undefined(null, target, key, lenient) : found;
  }

  private @Nullable Object findAttribute(Object target, String name) {
    if (name.startsWith("__") && !(target instanceof Map || target instanceof PyObject)) {
      return unsafe(target, name);
    } else if (target instanceof PyObject object) {
      Object found = object.attribute(name);
      return found != null && name.startsWith("_") ? unsafe(target, name) : found;
    } else if (target instanceof Map<?, ?> map) {
      return DictMethods.METHODS.bind(map, name);
    } else if (target instanceof String text) {
      return StringMethods.METHODS.bind(text, name);
    }
    return target instanceof List<?> list
        ? ListMethods.METHODS.bind(list, name)
        : NumberMethods.attribute(target, name);
  }

  private Undefined unsafe(Object target, String name) {
    return undefinedBecause(
        "access to attribute '%s' of '%s' object is unsafe.".formatted(name, Py.typeName(target)));
  }

  /** {@code target[key]}, or null if there is no such item. */
  public static @Nullable Object findItem(Object target, Object key) {
    if (target instanceof PyObject object) {
      return object.item(key instanceof Markup markup ? markup.text() : key);
    } else if (target instanceof Map<?, ?> map) {
      return key instanceof String || Keys.isHashable(key) ? map.get(Keys.checked(key)) : null;
    } else if (target instanceof List<?> list) {
      return Slice.element(list, key);
    }
    return target instanceof String text ? Slice.element(Text.characters(text), key) : null;
  }
}
