package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Tuple;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The name of a table or view, which behaves in templates as its adapter's relation class does.
 *
 * @param type such as {@code table}, or null where it is not known
 * @param included which parts of the name are written at all
 * @param traits those further fields of the adapter's class that have been set, such as {@code
 *     limit} or DuckDB's {@code external}
 */
public record Relation(
    Dialect dialect,
    @Nullable String database,
    @Nullable String schema,
    @Nullable String identifier,
    @Nullable String type,
    Quoting quoting,
    Quoting included,
    Map<String, Object> traits)
    implements PyObject {

  static final String CTE_PREFIX = "__dbt__cte__";
  static final String INFORMATION_SCHEMA_VIEW = "information_schema_view";

  private static final Quoting WITHOUT_DATABASE = new Quoting(false, true, true);

  /** Refuses what the adapter refuses. */
  public Relation {
    RelationClass.of(dialect).check(database, schema, identifier, type);
  }

  public static Relation of(
      Dialect dialect,
      @Nullable String database,
      @Nullable String schema,
      @Nullable String identifier,
      Quoting quoting) {
    Quoting included = dialect == Dialect.SPARK ? WITHOUT_DATABASE : Quoting.ALL;
    return new Relation(dialect, database, schema, identifier, null, quoting, included, Map.of());
  }

  /** What {@code ref} gives for the ephemeral model whose alias is {@code name}. */
  public static Relation cte(Dialect dialect, String name) {
    Quoting usual = Quoting.defaultFor(dialect);
    Quoting quoting = new Quoting(usual.database(), usual.schema(), false);
    return of(dialect, null, null, CTE_PREFIX + name, quoting).withType("cte");
  }

  public Relation withType(@Nullable String kind) {
    return new Relation(dialect, database, schema, identifier, kind, quoting, included, traits);
  }

  public Relation withPath(@Nullable String db, @Nullable String space, @Nullable String name) {
    return new Relation(dialect, db, space, name, type, quoting, included, traits);
  }

  Relation withPolicies(Quoting quoted, Quoting written) {
    return new Relation(dialect, database, schema, identifier, type, quoted, written, traits);
  }

  /** Sets one of the adapter's further fields. */
  public Relation withTrait(String name, Object value) {
    Map<String, Object> all = new HashMap<>(traits);
    all.put(name, value);
    // A field at its default is left out, so that equal relations have equal traits.
    all.remove(name, RelationClass.of(dialect).traitDefaults().get(name));
    return new Relation(
        dialect, database, schema, identifier, type, quoting, included, Map.copyOf(all));
  }

  /**
   * This relation as one batch of a microbatch model reads it.
   *
   * @param start the first moment, as Python prints a datetime
   * @param end the first moment after the batch
   */
  public Relation during(String eventTimeField, String start, String end) {
    return withTrait("event_time_filter", Tuple.of(eventTimeField, start, end));
  }

  /** The name as SQL, without the subquery that a limit or a batch puts around it. */
  public String render() {
    if (traits.containsKey("external")) {
      return Py.str(traits.get("external"));
    }
    if (dialect == Dialect.SPARK && included.database() && included.schema()) {
      throw new Fault(
          "invalid-relation", "a spark relation cannot include both database and schema");
    }
    StringJoiner name = new StringJoiner(".");
    add(name, database, included.database(), quoting.database());
    add(name, schema, included.schema(), quoting.schema());
    add(name, identifier, included.identifier(), quoting.identifier());
    Object view = traits.getOrDefault(INFORMATION_SCHEMA_VIEW, NONE);
    return (view == NONE ? name : name.add(Py.str(view))).toString();
  }

  private void add(StringJoiner name, @Nullable String part, boolean written, boolean quoted) {
    if (part != null && written) {
      String quote = Names.quoteCharacter(dialect);
      name.add(quoted ? quote + part.replace(quote, quote + quote) + quote : part);
    }
  }

  String renderLimited() {
    Object limit = traits.get("limit");
    if (limit == null) {
      return render();
    }
    String rows = Py.isTrue(limit) ? " limit " + Py.str(limit) : " where false limit 0";
    return subquery(render() + rows, "limit");
  }

  String renderEventTimeFiltered(String rendered) {
    if (!(traits.get("event_time_filter") instanceof Tuple filter)) {
      return rendered;
    }
    String condition =
        switch (dialect) {
          case SNOWFLAKE -> "%1$s >= to_timestamp_tz('%2$s') and %1$s < to_timestamp_tz('%3$s')";
          case BIGQUERY -> "cast(%1$s as timestamp) >= '%2$s' and cast(%1$s as timestamp) < '%3$s'";
          default -> "%1$s >= '%2$s' and %1$s < '%3$s'";
        };
    return subquery(
        rendered + " where " + condition.formatted(filter.items().toArray()), "et_filter");
  }

  private String subquery(String from, String purpose) {
    boolean aliased = Py.isTrue(trait("require_alias"));
    return "(select * from "
        + from
        + ")"
        + (aliased ? " _dbt_" + purpose + "_subq_" + identifier : "");
  }

  Object trait(String name) {
    Object value = traits.get(name);
    return value != null ? value : Py.orNone(RelationClass.of(dialect).traitDefaults().get(name));
  }

  /**
   * Whether each part that is given is this relation's.
   *
   * @throws Fault as dbt does, where they differ only in letter case
   */
  public boolean matches(@Nullable String db, @Nullable String space, @Nullable String name) {
    if (db == null && space == null && name == null && dialect != Dialect.BIGQUERY) {
      throw new Fault("invalid-relation", "matches() needs a database, a schema or an identifier");
    }
    if (same(database, db, quoting.database())
        && same(schema, space, quoting.schema())
        && same(identifier, name, quoting.identifier())) {
      return true;
    }
    if (dialect != Dialect.BIGQUERY
        && alike(database, db)
        && alike(schema, space)
        && alike(identifier, name)) {
      throw new Fault(
          "approximate-match",
          "looked for %s and found %s, which differs only in letter case: dbt refuses to guess"
              .formatted(withPath(db, space, name).render(), render()));
    }
    return false;
  }

  private boolean same(@Nullable String part, @Nullable String wanted, boolean quoted) {
    boolean folded = !quoted && Py.isTrue(trait("dbt_created"));
    return wanted == null || (folded ? wanted.equalsIgnoreCase(part) : wanted.equals(part));
  }

  private boolean alike(@Nullable String part, @Nullable String wanted) {
    String quote = Names.quoteCharacter(dialect);
    return wanted == null || (part != null && bare(part, quote).equals(bare(wanted, quote)));
  }

  private static String bare(String part, String quote) {
    return part.replace(quote, "").toLowerCase(Locale.ROOT);
  }

  @Override
  public String typeName() {
    if (traits.containsKey(INFORMATION_SCHEMA_VIEW)) {
      return dialect == Dialect.BIGQUERY ? "BigQueryInformationSchema" : "InformationSchema";
    }
    return RelationClass.of(dialect).name();
  }

  @Override
  public @Nullable Object attribute(String name) {
    return RelationAttributes.get(this, name);
  }

  @Override
  public @Nullable Object item(Object key) {
    return key instanceof String name ? attribute(name) : null;
  }

  @Override
  public boolean contains(Object key) {
    return item(key) != null;
  }

  @Override
  public boolean isMapping() {
    return true;
  }

  @Override
  public boolean isTrue() {
    return true;
  }

  @Override
  public String str() {
    return traits.isEmpty() ? render() : renderEventTimeFiltered(renderLimited());
  }

  @Override
  public String repr() {
    return "<" + typeName() + " " + render() + ">";
  }

  @Override
  public String toString() {
    return str();
  }
}
