package dev.macroc.warehouse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code api.Relation}: it creates relations that have the project's quoting. */
record RelationFactory(Dialect dialect, Quoting quoting) implements PyObject {
  private static final Methods<RelationFactory> METHODS =
      Methods.of(
          RelationFactory::call,
          "create(database=None, schema=None, identifier=None, type=None, **kwargs)",
          "add_ephemeral_prefix(name)",
          "scd_args(primary_key, updated_at)",
          "get_default_quote_policy()",
          "get_default_include_policy()");

  @Override
  public String typeName() {
    return "RelationProxy";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "Table" -> "table";
      case "View" -> "view";
      case "CTE" -> "cte";
      case "MaterializedView" -> "materialized_view";
      case "External" -> "external";
      case "Function" -> "function";
      case "PointerTable" -> "pointer_table";
      case "DynamicTable" -> dialect == Dialect.SNOWFLAKE ? "dynamic_table" : null;
      case "InteractiveTable" -> dialect == Dialect.SNOWFLAKE ? "interactive_table" : null;
      case "get_relation_type" -> this;
      case "quote_character" -> Names.quoteCharacter(dialect);
      default -> METHODS.bind(this, name);
    };
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "create" -> create(args);
      case "add_ephemeral_prefix" -> Relation.CTE_PREFIX + args.str("name");
      case "scd_args" -> {
        Object key = args.get("primary_key");
        List<Object> values = new ArrayList<>(key instanceof List<?> keys ? keys : List.of(key));
        values.add(args.get("updated_at"));
        yield values;
      }
      case "get_default_quote_policy" -> Parts.policy(Quoting.defaultFor(dialect));
      case "get_default_include_policy" ->
          Parts.policy(Relation.of(dialect, null, null, null, quoting).included());
      default -> throw Methods.undeclared(args);
    };
  }

  private Relation create(Args args) {
    Relation plain =
        Relation.of(
            dialect,
            Parts.text(args.get("database")),
            Parts.text(args.get("schema")),
            Parts.text(args.get("identifier")),
            quoting);
    return RelationAttributes.incorporate(
        plain.withType(Py.asString(args.get("type"))), args.keywords());
  }
}
