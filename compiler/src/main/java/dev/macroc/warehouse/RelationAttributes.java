package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What templates can reach on a {@link Relation}. */
final class RelationAttributes {
  private static final Methods<Relation> METHODS =
      Methods.of(
          RelationAttributes::call,
          "render()",
          "render_limited()",
          "render_event_time_filtered(rendered=None)",
          "include(database=None, schema=None, identifier=None)",
          "quote(database=None, schema=None, identifier=None)",
          "quoted(identifier)",
          "incorporate(**kwargs)",
          "replace(**kwargs)",
          "replace_path(*, database=, schema=, identifier=)",
          "without_identifier()",
          "information_schema(view_name=None, identifier=None)",
          "information_schema_only()",
          "matches(database=None, schema=None, identifier=None)",
          "get(key, default=None)",
          "to_dict(omit_none=False)");

  private RelationAttributes() {}

  static @Nullable Object get(Relation self, String name) {
    RelationClass kind = RelationClass.of(self.dialect());
    String type = String.valueOf(self.type());
    return switch (name) {
      case "database" -> Py.orNone(self.database());
      case "schema" -> Py.orNone(self.schema());
      case "identifier", "name", "table" -> Py.orNone(self.identifier());
      case "type" -> Py.orNone(self.type());
      case "path" -> Parts.path(self);
      case "quote_policy" -> Parts.policy(self.quoting());
      case "include_policy" -> Parts.policy(self.included());
      case "is_table", "is_view", "is_cte", "is_function" -> name.equals("is_" + type);
      case "is_pointer" -> type.equals("pointer_table");
      case "is_materialized_view" ->
          type.equals(self.dialect() == Dialect.SNOWFLAKE ? "dynamic_table" : "materialized_view");
      case "can_be_renamed" -> kind.renameable().contains(type) && !isIceberg(self);
      case "can_be_replaced" -> kind.replaceable().contains(type);
      default -> {
        if (kind.traitDefaults().containsKey(name) || self.traits().containsKey(name)) {
          yield self.trait(name);
        }
        Object found = METHODS.bind(self, name);
        found = found != null ? found : ofAdapter(self, name);
        yield found != null
            ? found
            : new RelationFactory(self.dialect(), Quoting.defaultFor(self.dialect()))
                .attribute(name);
      }
    };
  }

  private static @Nullable Object ofAdapter(Relation self, String name) {
    return switch (self.dialect() + "." + name) {
      case "postgres.relation_max_name_length", "redshift.relation_max_name_length" ->
          Builtin.of(name + "()", args -> (long) RelationClass.of(self.dialect()).maxNameLength());
      case "bigquery.project" -> Py.orNone(self.database());
      case "bigquery.dataset" -> Py.orNone(self.schema());
      case "snowflake.is_dynamic_table", "snowflake.is_interactive_table" ->
          name.equals("is_" + self.type());
      case "snowflake.is_iceberg_format" -> isIceberg(self);
      case "snowflake.get_ddl_prefix_for_alter" ->
          Builtin.of(name + "()", args -> isIceberg(self) ? "iceberg" : "");
      case "snowflake.as_case_sensitive" -> Builtin.of(name + "()", args -> asStored(self));
      case "snowflake.needs_to_drop" ->
          Builtin.of(
              name + "(old_relation)",
              args ->
                  args.get("old_relation") instanceof Relation old
                      && (!"table".equals(old.type()) || isIceberg(old) != isIceberg(self)));
      default -> null;
    };
  }

  private static boolean isIceberg(Relation relation) {
    return Py.str(relation.trait("table_format")).equalsIgnoreCase("iceberg");
  }

  private static Relation asStored(Relation self) {
    TableName name = TableName.of(self);
    return self.withPath(name.database(), name.schema(), name.table());
  }

  private static Object call(Relation self, Args args) {
    return switch (args.function()) {
      case "render" -> self.render();
      case "render_limited" -> self.renderLimited();
      case "render_event_time_filtered" ->
          self.renderEventTimeFiltered(args.has("rendered") ? args.str("rendered") : self.render());
      case "include" -> incorporate(self, Map.of("include_policy", parts(args)));
      case "quote" -> incorporate(self, Map.of("quote_policy", parts(args)));
      case "quoted" -> Names.quote(self.dialect(), args.str("identifier"));
      case "incorporate", "replace" -> incorporate(self, args.keywords());
      case "replace_path" -> incorporate(self, Map.of("path", parts(args)));
      case "without_identifier" ->
          incorporate(self, Map.of("include_policy", Map.of("identifier", false)))
              .withPath(self.database(), self.schema(), null);
      case "information_schema" ->
          informationSchema(self, args.get(args.has("identifier") ? "identifier" : "view_name"));
      case "information_schema_only" -> informationSchema(self, NONE);
      case "matches" ->
          self.matches(
              args.stringOrNull("database"),
              args.stringOrNull("schema"),
              args.stringOrNull("identifier"));
      case "get" -> entry(self, args.get("key"), args.get("default"));
      case "to_dict" -> toDict(self);
      default -> throw Methods.undeclared(args);
    };
  }

  private static Dict parts(Args args) {
    Dict parts = new Dict();
    for (String part : List.of("database", "schema", "identifier")) {
      Object value = args.find(part);
      if (value != null) {
        parts.put(part, value);
      }
    }
    return parts;
  }

  /** Like dbt, this passes over names that are not fields, {@code identifier} among them. */
  static Relation incorporate(Relation self, Map<String, Object> changes) {
    Relation result = self;
    for (Map.Entry<String, Object> change : changes.entrySet()) {
      String name = change.getKey();
      Object value = change.getValue();
      result =
          switch (name) {
            case "path" -> Parts.path(result).updated(value).asPathOf(result);
            case "type" -> result.withType(Py.asString(value));
            case "quote_policy" ->
                result.withPolicies(
                    Parts.policy(result.quoting()).updated(value).toPolicy(), result.included());
            case "include_policy" ->
                result.withPolicies(
                    result.quoting(), Parts.policy(result.included()).updated(value).toPolicy());
            case Relation.INFORMATION_SCHEMA_VIEW ->
                self.traits().containsKey(name) ? informationSchema(result, value) : result;
            case "quote_character" -> throw PyError.unsupported("changing a quote_character");
            default ->
                RelationClass.of(self.dialect()).traitDefaults().containsKey(name)
                    ? result.withTrait(name, value)
                    : result;
          };
    }
    return result;
  }

  private static Relation informationSchema(Relation self, Object view) {
    boolean bigQuery = self.dialect() == Dialect.BIGQUERY;
    Quoting included =
        new Quoting(
            self.database() != null,
            bigQuery
                && view != NONE
                && !view.equals("SCHEMATA")
                && !view.equals("SCHEMATA_OPTIONS"),
            !(bigQuery && view.equals("__TABLES__")));
    return new Relation(
        self.dialect(),
        self.dialect() == Dialect.SPARK ? null : self.database(),
        bigQuery ? self.schema() : null,
        "INFORMATION_SCHEMA",
        "view",
        new Quoting(self.quoting().database(), self.quoting().schema(), false),
        included,
        Map.of(Relation.INFORMATION_SCHEMA_VIEW, view));
  }

  private static Object entry(Relation self, Object key, Object otherwise) {
    Object found = key.equals("metadata") ? Dict.of("type", self.typeName()) : self.item(key);
    return found != null ? found : otherwise;
  }

  private static Dict toDict(Relation self) {
    Dict fields =
        Dict.of(
            "path", Parts.path(self).toDict(),
            "type", Py.orNone(self.type()),
            "quote_character", Names.quoteCharacter(self.dialect()),
            "include_policy", Parts.policy(self.included()).toDict(),
            "quote_policy", Parts.policy(self.quoting()).toDict());
    for (String trait : RelationClass.of(self.dialect()).traitDefaults().keySet()) {
      fields.put(trait, self.trait(trait));
    }
    return fields;
  }
}
