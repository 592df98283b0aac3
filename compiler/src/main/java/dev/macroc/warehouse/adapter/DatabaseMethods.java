package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.warehouse.Column;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.agate.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods of {@code adapter} that ask the database or change it. */
record DatabaseMethods(Session session, Host host) {
  private static final Methods<DatabaseMethods> METHODS =
      Methods.of(
          DatabaseMethods::call,
          "execute(sql, auto_begin=False, fetch=False, limit=None)",
          "add_query(sql, auto_begin=True, bindings=None, abridge_sql_log=False)",
          "get_relation(database, schema, identifier)",
          "already_exists(schema, name)",
          "list_relations_without_caching(schema_relation)",
          "list_schemas(database)",
          "check_schema_exists(database, schema)",
          "get_columns_in_relation(relation)",
          "get_columns_in_table(schema, identifier)",
          "get_pseudocolumns_for_relation(relation)",
          "get_missing_columns(from_relation, to_relation)",
          "get_column_schema_from_query(sql)",
          "get_columns_in_select_sql(select_sql)",
          "expand_target_column_types(from_relation, to_relation)",
          "create_schema(relation)",
          "drop_schema(relation)",
          "drop_relation(relation)",
          "truncate_relation(relation)",
          "rename_relation(from_relation, to_relation)");

  /** The method of this name, which gives dbt's placeholder if there is no session. */
  static @Nullable Callable bind(@Nullable Session session, Host host, String name) {
    if (session != null) {
      return METHODS.bind(new DatabaseMethods(session, host), name);
    }
    Object placeholder =
        switch (name) {
          case "execute" -> Tuple.of("", Table.EMPTY);
          case "add_query" -> Tuple.of(NONE, NONE);
          case "already_exists", "check_schema_exists", "get_columns_in_select_sql" -> false;
          case "list_relations_without_caching",
              "list_schemas",
              "get_columns_in_relation",
              "get_columns_in_table",
              "get_pseudocolumns_for_relation",
              "get_missing_columns",
              "get_column_schema_from_query" ->
              new ArrayList<>();
          case "get_relation",
              "expand_target_column_types",
              "create_schema",
              "drop_schema",
              "drop_relation",
              "truncate_relation",
              "rename_relation" ->
              NONE;
          default -> null;
        };
    return placeholder == null ? null : arguments -> placeholder;
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "execute" -> {
        Table result = send(args, args.isTrue("fetch"));
        yield Tuple.of(
            Response.to(session.dialect(), result),
            args.isTrue("limit") ? result.first(args.integer("limit")) : result);
      }
      case "add_query" -> {
        if (args.isTrue("bindings")) {
          throw PyError.unsupported("add_query() with bindings");
        }
        send(args, false);
        yield Tuple.of(NONE, NONE);
      }
      case "get_relation" -> find(args.get("database"), args.get("schema"), args.get("identifier"));
      case "already_exists" -> find(targetDatabase(), args.get("schema"), args.get("name")) != NONE;
      case "list_relations_without_caching" -> {
        TableName schema = TableName.of(relation(args, "schema_relation"));
        yield new ArrayList<>(
            session.relations(new TableName(schema.database(), schema.schema(), null)));
      }
      case "list_schemas" -> new ArrayList<>(schemas(args.get("database")));
      case "check_schema_exists" ->
          schemas(args.get("database")).stream().anyMatch(args.str("schema")::equalsIgnoreCase);
      case "get_columns_in_relation" ->
          new ArrayList<>(session.columns(relation(args, "relation")));
      case "get_columns_in_table" ->
          new ArrayList<>(
              session.columns(named(targetDatabase(), args.get("schema"), args.get("identifier"))));
      case "get_pseudocolumns_for_relation" -> new ArrayList<>();
      case "get_missing_columns" -> {
        Map<String, Column> missing = byName(relation(args, "from_relation"));
        missing.keySet().removeAll(byName(relation(args, "to_relation")).keySet());
        yield new ArrayList<>(missing.values());
      }
      case "get_column_schema_from_query" -> columnsOfQuery(args.str("sql"));
      case "get_columns_in_select_sql" ->
          new ArrayList<>(session.columnsOfQuery(args.str("select_sql")));
      case "expand_target_column_types" -> {
        expandColumnTypes(relation(args, "from_relation"), relation(args, "to_relation"));
        yield NONE;
      }
      case "create_schema", "drop_schema" -> {
        Relation schema = relation(args, "relation");
        yield viaMacro(args, schema.withPath(schema.database(), schema.schema(), null));
      }
      case "drop_relation" -> {
        Relation relation = relation(args, "relation");
        if (relation.type() == null) {
          throw PyError.value("cannot drop " + relation + ", whose type is not known");
        }
        session.cache().dropped(relation);
        yield viaMacro(args, relation);
      }
      case "truncate_relation" -> viaMacro(args, relation(args, "relation"));
      case "rename_relation" -> {
        Relation from = relation(args, "from_relation");
        Relation to = relation(args, "to_relation");
        session.cache().renamed(from, to);
        yield viaMacro(args, from, to);
      }
      default -> throw Methods.undeclared(args);
    };
  }

  private Table send(Args args, boolean fetch) {
    return session.execute(host.trace(args.str("sql")), fetch);
  }

  private Object viaMacro(Args args, Object... arguments) {
    host.callMacro(args.function(), Arguments.of(arguments));
    return NONE;
  }

  private static Relation relation(Args args, String name) {
    return args.as(name, Relation.class, "a relation");
  }

  private Object targetDatabase() {
    return host.target().getOrDefault("database", NONE);
  }

  private Relation named(Object database, Object schema, Object identifier) {
    String catalog = session.dialect() == Dialect.SPARK ? null : text(database);
    return Relation.of(session.dialect(), catalog, text(schema), text(identifier), host.quoting());
  }

  private static @Nullable String text(Object part) {
    return part == NONE ? null : Py.str(part);
  }

  private List<String> schemas(Object database) {
    return session.schemas(TableName.of(named(database, NONE, NONE)).database());
  }

  /** dbt folds the parts that the project does not quote, and then wants the very same name. */
  private Object find(Object database, Object schema, Object identifier) {
    if (identifier == NONE) {
      return NONE;
    }
    Relation wanted = named(database == NONE ? targetDatabase() : database, schema, identifier);
    Quoting quoting = host.quoting();
    for (Relation found : session.cache().find(TableName.of(wanted), session::relations)) {
      if (found.matches(
          searched(wanted.database(), quoting.database()),
          searched(wanted.schema(), quoting.schema()),
          searched(wanted.identifier(), quoting.identifier()))) {
        return found;
      }
    }
    return NONE;
  }

  private @Nullable String searched(@Nullable String part, boolean quoted) {
    Dialect dialect = session.dialect();
    if (part == null || quoted || dialect == Dialect.BIGQUERY) {
      return part;
    }
    if (dialect != Dialect.SNOWFLAKE) {
      return part.toLowerCase(Locale.ROOT);
    }
    return part.startsWith("\"") ? part.replace("\"", "") : part.toUpperCase(Locale.ROOT);
  }

  private Map<String, Column> byName(Relation relation) {
    Map<String, Column> columns = new LinkedHashMap<>();
    for (Column column : session.columns(relation)) {
      columns.put(column.name(), column);
    }
    return columns;
  }

  private List<Column> columnsOfQuery(String sql) {
    boolean flattens = session.dialect() == Dialect.DUCKDB || session.dialect() == Dialect.BIGQUERY;
    List<Column> columns = new ArrayList<>();
    for (Column column : session.columnsOfQuery(sql)) {
      columns.addAll(
          flattens && column.hasKnownType() ? column.flatten() : List.of(column.inResult()));
    }
    return columns;
  }

  /** Only these warehouses give a string column a size that a later run can outgrow. */
  private void expandColumnTypes(Relation from, Relation to) {
    if (!List.of(Dialect.POSTGRES, Dialect.REDSHIFT, Dialect.SNOWFLAKE)
        .contains(session.dialect())) {
      return;
    }
    Map<String, Column> targets = byName(to);
    for (Column source : session.columns(from)) {
      Column target = targets.get(source.name());
      // A type is unknown only where the target was inferred from the very SQL that fills it.
      if (target != null && target.hasKnownType() && target.canExpandTo(source)) {
        String wider = source.stringType();
        host.callMacro("alter_column_type", Arguments.of(to, source.name(), wider));
      }
    }
  }
}
