package dev.macroc.dialect;

import static dev.macroc.dialect.Dialect.BIGQUERY;
import static dev.macroc.dialect.Dialect.DUCKDB;
import static dev.macroc.dialect.Dialect.POSTGRES;
import static dev.macroc.dialect.Dialect.REDSHIFT;
import static dev.macroc.dialect.Dialect.SNOWFLAKE;
import static dev.macroc.dialect.Dialect.SPARK;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Arrays;

/**
 * Something about names, grouping or windows that one warehouse accepts and another rejects, with
 * those that accept it. DuckDB and Postgres are held against the real engines. The others are
 * listed wherever their manuals leave a doubt, since a false alarm costs more than a miss.
 */
public enum Leniency {
  /** {@code "Name"} finds the column {@code name}. */
  ANY_LETTER_CASE(DUCKDB, REDSHIFT, BIGQUERY, SPARK),
  /** {@code select a + 1 as b, b + 1}. */
  ALIAS_IN_SELECT(DUCKDB, REDSHIFT, SNOWFLAKE, SPARK),
  /** {@code select a + 1 as b ... where b > 0}. */
  ALIAS_IN_WHERE(DUCKDB, REDSHIFT, SNOWFLAKE),
  /** An alias in HAVING, in QUALIFY, or inside an expression of ORDER BY. */
  ALIAS_AFTER_GROUPING(DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code group by alias + 1}. */
  ALIAS_INSIDE_GROUP_KEY(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** An alias in a join's condition, or before it is defined. */
  ALIAS_ANYWHERE(REDSHIFT, SNOWFLAKE),
  /** A name that is both an input column and an output column may mean the output. */
  ALIAS_BEFORE_COLUMN(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** The same, for a key of GROUP BY. */
  ALIAS_BEFORE_GROUP_COLUMN(BIGQUERY),
  /** ORDER BY names an alias that is defined twice. */
  REPEATED_ALIAS(DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code column.field}. */
  STRUCT_FIELDS(DUCKDB, REDSHIFT, BIGQUERY, SPARK),
  /** A table's name as a value. */
  WHOLE_ROW(DUCKDB, POSTGRES, REDSHIFT, BIGQUERY),
  /** {@code t.a} looks in an outer query's {@code t} when the nearest has no such column. */
  SHADOWED_TABLE(DUCKDB, SNOWFLAKE, SPARK),
  /** {@code from people t, teams t}. */
  REPEATED_TABLE_ALIAS(DUCKDB, SPARK),
  /** A second column {@code id} of a subquery or table becomes {@code id_1}. */
  REPEATED_COLUMN(DUCKDB),
  /** {@code select a from (select a, a from t)}. */
  SAME_COLUMN_TWICE(SPARK),
  /** A CTE lists more names than its query has columns. */
  SPARE_COLUMN_NAMES(DUCKDB),
  /** A subquery or join condition sees the tables before it without LATERAL. */
  IMPLICIT_LATERAL(DUCKDB, SNOWFLAKE, BIGQUERY),
  /** A comma in FROM binds as tightly as JOIN. */
  COMMA_IS_JOIN(SNOWFLAKE, BIGQUERY),
  /** A key of USING is not made ambiguous by a table that is joined later. */
  USING_KEY_WINS(DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code *} leaves a key of USING in its place, and does not move it to the front. */
  USING_KEY_STAYS(DUCKDB),
  /** A key of USING is in several tables on one side. */
  REPEATED_USING_KEY(SNOWFLAKE, SPARK),
  /** NATURAL JOIN of tables with no column in common. */
  EMPTY_NATURAL_JOIN(POSTGRES, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** A CTE or named window that nothing uses is not looked at. */
  UNUSED_DEFINITION(DUCKDB, SNOWFLAKE),
  /** One WITH defines a name twice. */
  REPEATED_CTE(SNOWFLAKE),
  /** A CTE reads itself without RECURSIVE. */
  IMPLICIT_RECURSION(SNOWFLAKE),
  /** Grouping by a table's primary key makes its other columns usable. */
  FUNCTIONAL_DEPENDENCE(POSTGRES),
  /** An expression matches a grouping key that is written differently, as {@code b + a} does. */
  EQUIVALENT_KEYS(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** HAVING with no aggregate and no GROUP BY filters rows. */
  HAVING_AS_FILTER(REDSHIFT, SNOWFLAKE, SPARK),
  /** {@code group by 'text'}. */
  CONSTANT_GROUP_KEY(DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code order by 'text'}. */
  CONSTANT_ORDER_KEY(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** SELECT DISTINCT is ordered by something that it does not select. */
  ORDER_OUTSIDE_DISTINCT(DUCKDB, REDSHIFT),
  /** A union is ordered by an expression, or by the name that a later branch gives a column. */
  FREE_UNION_ORDER(DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code sum(lag(a) over ()) over ()}. */
  NESTED_WINDOW(SPARK),
  /** An aggregate of an outer query's column belongs to the subquery where it is written. */
  LOCAL_AGGREGATE(BIGQUERY),
  /** An aggregate or window function takes another through its alias. */
  NESTING_BY_ALIAS(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code count(distinct a) over ()}. */
  DISTINCT_WINDOW(DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY),
  /** {@code max(*)} passes every column as an argument. */
  STAR_AS_ARGUMENTS(SNOWFLAKE, SPARK),
  /** An INSERT with no column list gives fewer values than the table has columns. */
  SHORT_INSERT(POSTGRES, REDSHIFT, SPARK),
  /** WHEN NOT MATCHED names a column of the side that has no row. */
  UNMATCHED_SIDE(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  /** {@code set target.column = ...}. */
  QUALIFIED_ASSIGNMENT(REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK);

  private final ImmutableSet<Dialect> dialects;

  Leniency(Dialect... dialects) {
    this.dialects = Sets.immutableEnumSet(Arrays.asList(dialects));
  }

  public boolean in(Dialect dialect) {
    return dialects.contains(dialect);
  }
}
