package dev.macroc.dialect;

import static dev.macroc.dialect.Keywords.Restriction.NO_ALIAS;
import static dev.macroc.dialect.Keywords.Restriction.NO_BARE_ALIAS;
import static dev.macroc.dialect.Keywords.Restriction.NO_COLUMN;
import static dev.macroc.dialect.Keywords.Restriction.NO_FUNCTION;
import static dev.macroc.dialect.Keywords.Restriction.NO_TABLE;
import static dev.macroc.dialect.Keywords.Restriction.OPENS_CLAUSE;
import static dev.macroc.dialect.Keywords.Restriction.PRECEDES_OPERAND;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

/** Where each of a warehouse's keywords cannot stand as an unquoted name. */
public final class Keywords {
  /** One thing that a word cannot be. After a dot, every word is a name. */
  public enum Restriction {
    NO_COLUMN,
    /** Neither a table nor a table's alias. */
    NO_TABLE,
    NO_FUNCTION,
    /** Not a column's alias, even after AS. */
    NO_ALIAS,
    /** A column's alias only after AS. */
    NO_BARE_ALIAS,
    /** An alias without AS, unless the rest of its clause follows: {@code from t limit 5}. */
    OPENS_CLAUSE,
    /** A column, unless an operand follows: {@code where and x}. */
    PRECEDES_OPERAND
  }

  private static final Map<Dialect, Keywords> BY_DIALECT = new EnumMap<>(Dialect.class);

  private static final String JOIN_WORDS = "cross full inner join left natural right ";

  /** Reserved by Postgres and by both of its descendants. */
  private static final String POSTGRES_FAMILY =
      """
      all analyse analyze and any array as asc both case cast check collate column constraint
      create default deferrable desc distinct do else end except false for foreign from group
      having in initially intersect into leading limit not null offset on only or order placing
      primary references select some table then to trailing true union unique using when where with
      """;

  private static final String POSTGRES_FUNCTIONS =
      JOIN_WORDS
          + "authorization binary freeze ilike is isnull like notnull outer overlaps similar verbose";

  private final Map<String, Set<Restriction>> restrictions = new HashMap<>();

  private Keywords(Dialect dialect) {
    switch (dialect) {
      case DUCKDB -> duckdb();
      case POSTGRES -> postgres();
      case REDSHIFT -> redshift();
      case SNOWFLAKE -> snowflake();
      case BIGQUERY -> bigquery();
      case SPARK -> spark();
    }
    restrict("qualify set", OPENS_CLAUSE);
  }

  public static synchronized Keywords of(Dialect dialect) {
    return BY_DIALECT.computeIfAbsent(dialect, Keywords::new);
  }

  /** The restrictions on a word given in lower case; none for most. */
  public Set<Restriction> restrictionsOn(String word) {
    return restrictions.getOrDefault(word, Set.of());
  }

  /** From {@code duckdb_keywords()}, and from trying each as an alias. */
  private void duckdb() {
    reserve(POSTGRES_FAMILY, NO_FUNCTION, NO_BARE_ALIAS);
    reserve(
        """
        asymmetric describe fetch lambda lateral pivot pivot_longer pivot_wider qualify returning
        show summarize symmetric unpivot variadic window
        """,
        NO_FUNCTION,
        NO_BARE_ALIAS);
    reserve(POSTGRES_FUNCTIONS, NO_BARE_ALIAS);
    reserve(
        "anti asof at by collation concurrently glob positional semi tablesample unpack",
        NO_BARE_ALIAS);
    restrict(
        """
        centuries century day days decade decades escape exclude export_state filter hour hours
        ignore microsecond microseconds millennia millennium millisecond milliseconds minute minutes
        month months over precision quarter quarters rename replace respect second seconds varying
        week weeks within without year years
        """,
        NO_BARE_ALIAS);
    restrict("match_recognize", OPENS_CLAUSE);
  }

  /** From {@code pg_get_keywords()}. */
  private void postgres() {
    reserve(POSTGRES_FAMILY, NO_FUNCTION);
    reserve(
        """
        asymmetric current_catalog current_date current_role current_time current_timestamp
        current_user fetch grant lateral localtime localtimestamp returning session_user symmetric
        user variadic window
        """,
        NO_FUNCTION);
    reserve(POSTGRES_FUNCTIONS + " collation concurrently current_schema tablesample");
    restrict(
        """
        array as char character create day except fetch filter for from grant group having hour
        intersect into isnull limit minute month notnull offset on order over overlaps precision
        returning second to union varying where window with within without year
        """,
        NO_BARE_ALIAS);
  }

  /**
   * The query words of https://docs.aws.amazon.com/redshift/latest/dg/r_pg_keywords.html. That page
   * also lists words that work as names, such as {@code language}.
   */
  private void redshift() {
    reserve(POSTGRES_FAMILY + "between grant minus top", NO_FUNCTION, NO_BARE_ALIAS);
    reserve(POSTGRES_FUNCTIONS, NO_BARE_ALIAS);
    restrict("at connect exclude fetch pivot start unpivot window", OPENS_CLAUSE);
  }

  /** From https://docs.snowflake.com/en/sql-reference/reserved-keywords. */
  private void snowflake() {
    reserve(
        """
        all alter and any as between by check column connect create current delete distinct drop
        else exists following for from grant group having in increment intersect into is minus not
        null of on or order qualify revoke row rows sample select set some start table tablesample
        then to trigger union unique update values whenever where with
        """,
        NO_FUNCTION,
        NO_ALIAS,
        NO_BARE_ALIAS);
    reserve("ilike insert like regexp rlike", NO_ALIAS, NO_BARE_ALIAS);
    restrict("case when", NO_COLUMN);
    restrict(JOIN_WORDS + "asof lateral match_condition using", NO_TABLE);
    restrict(
        "at before changes except fetch limit match_recognize offset pivot unpivot when window",
        OPENS_CLAUSE);
  }

  /** See https://cloud.google.com/bigquery/docs/reference/standard-sql/lexical. */
  private void bigquery() {
    reserve(
        """
        all and any array as asc assert_rows_modified at between by case cast contains create cross
        cube current default define desc distinct else end enum escape except exclude exists false
        fetch following for from full group groups hash having ignore in inner intersect interval
        into is join lateral like limit lookup merge natural new no not null nulls of on or order
        outer over partition preceding proto recursive respect rollup rows select set some struct
        tablesample then to treat true unbounded union using when where window with within
        """,
        NO_FUNCTION,
        NO_ALIAS,
        NO_BARE_ALIAS);
    reserve("collate extract grouping if left range right unnest", NO_ALIAS, NO_BARE_ALIAS);
    restrict("match_recognize pivot unpivot", OPENS_CLAUSE);
  }

  /**
   * See https://spark.apache.org/docs/latest/sql-ref-ansi-compliance.html. By default Spark
   * reserves nothing, and tells a keyword from a name by what follows.
   */
  private void spark() {
    restrict(JOIN_WORDS + "anti except intersect lateral minus on semi union using", NO_TABLE);
    restrict(
        """
        cluster distribute except for group intersect lateral limit minus offset order pivot select
        sort tablesample timestamp union unpivot version when window with
        """,
        OPENS_CLAUSE);
    restrict(
        "and as else from group having on or order select then union when where", PRECEDES_OPERAND);
    restrict("from having where", OPENS_CLAUSE, NO_BARE_ALIAS);
  }

  private void reserve(String words, Restriction... further) {
    restrict(words, NO_COLUMN, NO_TABLE);
    restrict(words, further);
  }

  private void restrict(String words, Restriction... added) {
    var tokens = new StringTokenizer(words);
    while (tokens.hasMoreTokens()) {
      Collections.addAll(
          restrictions.computeIfAbsent(
              tokens.nextToken(), word -> EnumSet.noneOf(Restriction.class)),
          added);
    }
  }
}
