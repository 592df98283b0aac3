package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value for each part of a relation's name: its {@code path}, or one of its policies. */
record Parts(String typeName, Object database, Object schema, Object identifier)
    implements PyObject {

  static Parts path(Relation relation) {
    return new Parts(
        "Path",
        Py.orNone(relation.database()),
        Py.orNone(relation.schema()),
        Py.orNone(relation.identifier()));
  }

  static Parts policy(Quoting policy) {
    return new Parts("Policy", policy.database(), policy.schema(), policy.identifier());
  }

  /** These parts with those of a dict, or of another {@code Parts}, in their place. */
  Parts updated(Object changes) {
    Object given = changes instanceof Parts parts ? parts.toDict() : changes;
    if (!(given instanceof Map<?, ?> map)) {
      throw PyError.type("a relation's path or policy must be a dict, not " + Py.typeName(changes));
    }
    return new Parts(
        typeName,
        updated(database, map.get("database")),
        updated(schema, map.get("schema")),
        updated(identifier, map.get("identifier")));
  }

  /** None removes a part of a path, and leaves a policy as it is. */
  private static Object updated(Object old, @Nullable Object change) {
    return change == null || (change == NONE && old instanceof Boolean) ? old : change;
  }

  Quoting toPolicy() {
    return new Quoting(Py.isTrue(database), Py.isTrue(schema), Py.isTrue(identifier));
  }

  Relation asPathOf(Relation relation) {
    return relation.withPath(text(database), text(schema), text(identifier));
  }

  static @Nullable String text(Object part) {
    return part == NONE ? null : Py.str(part);
  }

  Dict toDict() {
    return Dict.of("database", database, "schema", schema, "identifier", identifier);
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "database" -> database;
      case "schema" -> schema;
      case "identifier" -> identifier;
      case "get_part" -> Builtin.of("get_part(key)", args -> part(args.str("key")));
      case "get_lowered_part" ->
          Builtin.of(
              "get_lowered_part(key)",
              args ->
                  part(args.str("key")) instanceof String text
                      ? text.toLowerCase(Locale.ROOT)
                      : NONE);
      case "to_dict" -> Builtin.of("to_dict(omit_none=False)", args -> toDict());
      default -> null;
    };
  }

  private Object part(String key) {
    Object part = toDict().get(key);
    if (part == null) {
      throw PyError.key(key);
    }
    return part;
  }

  @Override
  public String repr() {
    return "%s(database=%s, schema=%s, identifier=%s)"
        .formatted(typeName, Py.repr(database), Py.repr(schema), Py.repr(identifier));
  }
}
