package dev.macroc.project.yaml;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable YAML value that knows where it was written. A missing key reads as an empty value,
 * and a value of the wrong shape is a {@link Fault} at its place.
 */
public final class Yaml {
  private final Span span;
  private final Object scalar;
  private final @Nullable List<Yaml> items;
  private final @Nullable Map<Object, Yaml> entries;
  private final @Nullable Span keySpan;

  private Yaml(
      Span span,
      Object scalar,
      @Nullable List<Yaml> items,
      @Nullable Map<Object, Yaml> entries,
      @Nullable Span keySpan) {
    this.span = span;
    this.scalar = scalar;
    this.items = items;
    this.entries = entries;
    this.keySpan = keySpan;
  }

  public static Yaml parse(SourceFile file) {
    return parse(file.whole());
  }

  public static Yaml parse(Span text) {
    return new YamlReader(text).read();
  }

  /** A template's value, as if it had been written at {@code span}. */
  public static Yaml of(Object value, Span span) {
    if (value instanceof List<?> list) {
      return sequence(list.stream().map(item -> of(item, span)).toList(), span);
    }
    if (value instanceof Map<?, ?> map) {
      Map<Object, Yaml> entries = new LinkedHashMap<>();
      map.forEach((key, item) -> entries.put(key, of(item, span)));
      return mapping(entries, span);
    }
    return scalar(value, span);
  }

  static Yaml scalar(Object value, Span span) {
    return new Yaml(span, value, null, null, null);
  }

  public static Yaml sequence(List<Yaml> items, Span span) {
    return new Yaml(span, NONE, items, null, null);
  }

  static Yaml mapping(Map<Object, Yaml> entries, Span span) {
    return new Yaml(span, NONE, null, entries, null);
  }

  Yaml keyedAt(@Nullable Span key) {
    return new Yaml(span, scalar, items, entries, key);
  }

  public Span span() {
    return span;
  }

  /** Where the key of this value is written, or the value itself if it has no key. */
  public Span keySpan() {
    return keySpan == null ? span : keySpan;
  }

  /** Whether this is null or missing. */
  public boolean isAbsent() {
    return scalar == NONE && items == null && entries == null;
  }

  public boolean isList() {
    return items != null;
  }

  public boolean isMapping() {
    return entries != null;
  }

  public boolean has(String key) {
    Yaml found = entries().get(key);
    return found != null && !found.isAbsent();
  }

  public Yaml get(String key) {
    Yaml found = entries().get(key);
    return found != null ? found : isAbsent() ? this : new Yaml(span, NONE, null, null, null);
  }

  /** The value of a key that must be there. */
  public Yaml require(String key) {
    Yaml found = get(key);
    if (found.isAbsent()) {
      throw fault("'" + key + "' is missing");
    }
    return found;
  }

  /** This value, or {@code other} if it is absent. */
  public Yaml or(Yaml other) {
    return isAbsent() ? other : this;
  }

  public List<Yaml> items() {
    if (items == null && !isAbsent()) {
      throw expected("a list");
    }
    return items == null ? List.of() : items;
  }

  /** The entries in the order written. Keys are a template's values, and mostly strings. */
  public Map<Object, Yaml> entries() {
    if (entries == null && !isAbsent()) {
      throw expected("keys with values");
    }
    return entries == null ? Map.of() : entries;
  }

  /** Any scalar, as text. */
  public String string() {
    if (scalar == NONE) {
      throw expected("text");
    }
    return Py.str(scalar);
  }

  public String stringOr(String fallback) {
    return isAbsent() ? fallback : string();
  }

  public @Nullable String stringOrNull() {
    return isAbsent() ? null : string();
  }

  /** A list of texts, where one text stands for a list of one. */
  public List<String> strings() {
    if (isAbsent()) {
      return List.of();
    }
    return scalar == NONE ? items().stream().map(Yaml::string).toList() : List.of(string());
  }

  public boolean booleanOr(boolean fallback) {
    if (scalar instanceof Boolean value) {
      return value;
    }
    if (!isAbsent()) {
      throw expected("true or false");
    }
    return fallback;
  }

  /** A fresh copy as a template's value. */
  public Object value() {
    if (items != null) {
      List<Object> list = new ArrayList<>(items.size());
      for (Yaml item : items) {
        list.add(item.value());
      }
      return list;
    }
    return entries == null ? scalar : dict();
  }

  /** A fresh copy of a mapping as a template's value. */
  public Dict dict() {
    Dict dict = new Dict();
    for (Map.Entry<Object, Yaml> entry : entries().entrySet()) {
      dict.put(entry.getKey(), entry.getValue().value());
    }
    return dict;
  }

  /** This mapping with one value set. */
  public Yaml with(String key, Yaml value) {
    return overlaid(mapping(Map.of(key, value), span));
  }

  /** This mapping without some keys. */
  public Yaml without(List<String> keys) {
    Map<Object, Yaml> rest = new LinkedHashMap<>(entries());
    keys.forEach(rest::remove);
    return new Yaml(span, NONE, null, rest, keySpan);
  }

  /** This mapping with the entries of another on top. */
  public Yaml overlaid(Yaml other) {
    Map<Object, Yaml> all = new LinkedHashMap<>(entries());
    all.putAll(other.entries());
    return new Yaml(span, NONE, null, all, keySpan);
  }

  /**
   * This collection with each child replaced by {@code change(key or index, child)}. Where nothing
   * changes, nothing is copied.
   */
  public Yaml mapChildren(BiFunction<Object, Yaml, Yaml> change) {
    if (items != null) {
      List<Yaml> changed = new ArrayList<>(items.size());
      for (Yaml item : items) {
        changed.add(change.apply((long) changed.size(), item));
      }
      return changed.equals(items) ? this : new Yaml(span, NONE, changed, null, keySpan);
    }
    Map<Object, Yaml> changed = null;
    for (Map.Entry<Object, Yaml> entry : entries().entrySet()) {
      Yaml child = change.apply(entry.getKey(), entry.getValue());
      if (child != entry.getValue()) {
        changed = changed == null ? new LinkedHashMap<>(entries()) : changed;
        changed.put(entry.getKey(), child.keyedAt(entry.getValue().keySpan));
      }
    }
    return changed == null ? this : new Yaml(span, NONE, null, changed, keySpan);
  }

  /** Refuses any other key, so that a misspelt one is not ignored. */
  public Yaml allowOnly(String... keys) {
    List<String> allowed = List.of(keys);
    entries()
        .forEach(
            (key, value) -> {
              String name = Py.str(key);
              if (!allowed.contains(name)) {
                throw Diagnostic.error("unknown-key", "unknown key '" + name + "'")
                    .at(value.keySpan())
                    .suggest(name, allowed)
                    .note("the keys here are " + String.join(", ", allowed))
                    .fault();
              }
            });
    return this;
  }

  /** A fault in this value. */
  public Fault fault(String message) {
    return Diagnostic.error("invalid-yaml", message).at(span).fault();
  }

  private Fault expected(String shape) {
    String found = isList() ? "a list" : isMapping() ? "keys with values" : Py.repr(scalar);
    String subject = keySpan == null ? "" : " for '" + keySpan.text() + "'";
    return fault("expected " + shape + subject + ", but found " + (isAbsent() ? "nothing" : found));
  }
}
