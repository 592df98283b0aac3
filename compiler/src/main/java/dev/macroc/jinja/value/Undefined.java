package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Jinja2's undefined value. It prints as nothing, is false and empty, and fails on any other use.
 * The lenient kind, which dbt uses while it parses, also survives attributes, items and calls.
 */
public final class Undefined implements Callable {
  private final @Nullable String hint;
  private final @Nullable Object owner;
  private final Object name;
  private final boolean lenient;

  Undefined(@Nullable String hint, @Nullable Object owner, Object name, boolean lenient) {
    this.hint = hint;
    this.owner = owner;
    this.name = name;
    this.lenient = lenient;
  }

  /** Fails if the value is undefined. */
  public static void refuse(Object value) {
    if (value instanceof Undefined undefined) {
      throw undefined.fault();
    }
  }

  /** Fails if the value is undefined and does not survive a look at this attribute. */
  public static void refuse(Object value, String attribute) {
    if (value instanceof Undefined undefined) {
      undefined.attribute(attribute);
    }
  }

  /** The name of the missing variable, or null if this stands for something else. */
  public @Nullable String variable() {
    return hint == null && owner == null ? Py.str(name) : null;
  }

  /** The fault of using this value. */
  public Fault fault() {
    return new Fault("undefined", hint == null ? describe() : hint);
  }

  private String describe() {
    if (owner == null) {
      return Py.repr(name) + " is undefined";
    }
    String type = owner == NONE ? "None" : Py.typeName(owner) + " object";
    return name instanceof String
        ? "'" + type + "' has no attribute " + Py.repr(name)
        : type + " has no element " + Py.repr(name);
  }

  @Override
  public Object attribute(String attribute) {
    if (!lenient) {
      throw fault();
    }
    // dbt's lenient value keeps its own name in an attribute that templates can read.
    if (attribute.equals("name")) {
      return hint == null ? name : NONE;
    }
    return new Undefined(hint, null, attribute, true);
  }

  @Override
  public Object item(Object key) {
    return survive();
  }

  @Override
  public Object slice(Slice slice) {
    return survive();
  }

  @Override
  public Object call(Arguments arguments) {
    return survive();
  }

  private Undefined survive() {
    if (!lenient) {
      throw fault();
    }
    return this;
  }

  @Override
  public Object operate(Operator operator, Object right) {
    throw fault();
  }

  @Override
  public Object operateReflected(Operator operator, Object left) {
    throw fault();
  }

  @Override
  public Object operate(UnaryOperation operation) {
    throw fault();
  }

  @Override
  public String typeName() {
    return "Undefined";
  }

  @Override
  public List<Object> elements() {
    return List.of();
  }

  @Override
  public int length() {
    return 0;
  }

  @Override
  public String repr() {
    return "Undefined";
  }

  @Override
  public String str() {
    return "";
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Undefined undefined && lenient == undefined.lenient;
  }

  @Override
  public int hashCode() {
    return Boolean.hashCode(lenient);
  }
}
