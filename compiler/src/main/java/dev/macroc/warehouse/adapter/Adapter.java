package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.warehouse.Api;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.agate.Table;
import org.jspecify.annotations.Nullable;

/** dbt's {@code adapter}, but for {@code dispatch}. The methods here need no database. */
public final class Adapter implements PyObject {
  private static final Methods<Adapter> METHODS =
      Methods.of(
          Adapter::call,
          "type()",
          "quote(identifier)",
          "quote_as_configured(identifier, quote_key)",
          "quote_seed_column(column, quote_config)",
          "convert_type(agate_table, col_idx)",
          "verify_database(database)",
          "commit()",
          "cache_added(relation)",
          "cache_dropped(relation)",
          "cache_renamed(from_relation, to_relation)");

  private final Dialect dialect;
  private final Host host;
  private final @Nullable Session session;

  private Adapter(Dialect dialect, Host host, @Nullable Session session) {
    this.dialect = dialect;
    this.host = host;
    this.session = session;
  }

  /** The adapter of dbt's parse phase, which gives a placeholder for every question. */
  public static Adapter parsing(Dialect dialect, Host host) {
    return new Adapter(dialect, host, null);
  }

  public static Adapter executing(Session session, Host host) {
    return new Adapter(session.dialect(), host, session);
  }

  @Override
  public String typeName() {
    return "Adapter";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "Relation", "Column" -> Api.of(dialect, host.quoting()).get(name);
      case "behavior" -> new Behaviour(host.behaviourFlags());
      case "config" ->
          Dict.of(
              "quoting", quoting(),
              "credentials", host.target(),
              "flags", host.behaviourFlags(),
              "target_name", host.target().getOrDefault("name", NONE),
              "profile_name", host.target().getOrDefault("profile_name", NONE),
              "threads", host.target().getOrDefault("threads", NONE));
      default -> {
        Object method = METHODS.bind(this, name);
        method = method != null ? method : DatabaseMethods.bind(session, host, name);
        yield method != null
            ? method
            : new MaterializationMethods(dialect, session).attribute(name);
      }
    };
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "type" -> dialect.id();
      case "quote" -> Names.quote(dialect, args.str("identifier"));
      case "quote_as_configured" ->
          quoteIf(
              Py.isTrue(quoting().getOrDefault(args.get("quote_key"), false)),
              args.str("identifier"));
      case "quote_seed_column" ->
          quoteIf(quotesSeedColumns(dialect, args.get("quote_config")), args.str("column"));
      case "convert_type" ->
          args.as("agate_table", Table.class, "a table").sqlType(dialect, args.integer("col_idx"));
      case "verify_database" -> verifyDatabase(args.str("database"));
      // A session keeps no transaction.
      case "commit" -> "";
      case "cache_added", "cache_renamed" -> {
        if (session != null) {
          session.cache().refresh();
        }
        yield "";
      }
      // BigQuery drops a relation through its API, with no statement.
      case "cache_dropped" -> {
        if (session != null) {
          session.forget(args.as("relation", Relation.class, "a relation"));
        }
        yield "";
      }
      default -> throw Methods.undeclared(args);
    };
  }

  /** What a seed's {@code quote_columns} config means. */
  public static boolean quotesSeedColumns(Dialect dialect, Object config) {
    return config instanceof Boolean quoted ? quoted : dialect != Dialect.SNOWFLAKE;
  }

  private Dict quoting() {
    Quoting quoting = host.quoting();
    return Dict.of(
        "database",
        quoting.database(),
        "schema",
        quoting.schema(),
        "identifier",
        quoting.identifier());
  }

  private String quoteIf(boolean quoted, String name) {
    return quoted ? Names.quote(dialect, name) : name;
  }

  private String verifyDatabase(String database) {
    String own = Py.str(host.target().getOrDefault("database", NONE));
    boolean crossesDatabases =
        dialect != Dialect.POSTGRES
            && (dialect != Dialect.REDSHIFT
                || Py.isTrue(host.target().getOrDefault("ra3_node", false)));
    if (!crossesDatabases && !database.replace("\"", "").equalsIgnoreCase(own)) {
      throw new Fault(
          "cross-database",
          "%s cannot reach database '%s' from '%s'".formatted(dialect, database, own));
    }
    return "";
  }
}
