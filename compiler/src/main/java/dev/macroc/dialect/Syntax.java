package dev.macroc.dialect;

import static dev.macroc.dialect.Dialect.BIGQUERY;
import static dev.macroc.dialect.Dialect.DUCKDB;
import static dev.macroc.dialect.Dialect.POSTGRES;
import static dev.macroc.dialect.Dialect.REDSHIFT;
import static dev.macroc.dialect.Dialect.SNOWFLAKE;
import static dev.macroc.dialect.Dialect.SPARK;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;

/**
 * Syntax that only some warehouses accept. Where a vendor's manual leaves room for doubt the
 * dialect is listed, since a missed fault costs less than a false alarm. Spark includes what
 * Databricks adds, as dbt-spark connects to both.
 */
public enum Syntax {
  // Tokens.
  BACKTICK_NAMES("names in backticks", DUCKDB, BIGQUERY, SPARK),
  DOUBLE_QUOTED_STRINGS("strings in double quotes", BIGQUERY, SPARK),
  DOUBLED_QUOTES("'' for a quote in a string", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  BACKSLASH_ESCAPES("backslash escapes", REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  ESCAPE_STRINGS("E'...' strings", DUCKDB, POSTGRES, REDSHIFT),
  RAW_STRINGS("r'...' strings", BIGQUERY, SPARK),
  TRIPLE_QUOTES("strings in triple quotes", BIGQUERY),
  MULTILINE_STRINGS("a line break in a string", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  DOLLAR_STRINGS("$$...$$ strings", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE),
  ADJACENT_STRINGS("two strings in a row", BIGQUERY, SPARK),
  CONTINUED_STRINGS("a string that goes on in the next line", DUCKDB, POSTGRES, REDSHIFT),
  HASH_COMMENTS("# comments", BIGQUERY),
  SLASH_COMMENTS("// comments", SNOWFLAKE),
  NESTED_COMMENTS("nested comments", DUCKDB, POSTGRES, REDSHIFT, SPARK),
  WORD_AFTER_NUMBER("a word joined to a number", DUCKDB, REDSHIFT, SNOWFLAKE, SPARK),
  FREE_FORM_OPERATORS("operators of any symbols", DUCKDB, POSTGRES, REDSHIFT),

  // Queries.
  TRAILING_SELECT_COMMA("a comma after the last column", DUCKDB, SNOWFLAKE, BIGQUERY),
  TRAILING_COMMA("a comma at the end of this list", DUCKDB),
  EMPTY_SELECT("a SELECT with no columns", POSTGRES),
  TOP("TOP", REDSHIFT, SNOWFLAKE),
  DISTINCT_ON("DISTINCT ON", DUCKDB, POSTGRES),
  SELECT_AS("SELECT AS STRUCT or VALUE", BIGQUERY),
  SELECT_INTO("SELECT INTO", POSTGRES, REDSHIFT, SNOWFLAKE),
  FROM_FIRST("a query that starts with FROM", DUCKDB, BIGQUERY, SPARK),
  TABLE_QUERY("TABLE as a query", DUCKDB, POSTGRES, SPARK),
  PIPES("pipe syntax", BIGQUERY, SPARK),
  STAR_EXCEPT("* EXCEPT", BIGQUERY, SPARK),
  STAR_EXCLUDE("* EXCLUDE", DUCKDB, REDSHIFT, SNOWFLAKE),
  STAR_REPLACE("* REPLACE", DUCKDB, SNOWFLAKE, BIGQUERY),
  STAR_RENAME("* RENAME", DUCKDB, SNOWFLAKE),
  STAR_PATTERN("a pattern after *", DUCKDB, SNOWFLAKE),
  STAR_EXPRESSION("* as a value", DUCKDB, SPARK),
  PREFIX_ALIAS("an alias before a colon", DUCKDB),
  STRING_ALIAS("a string as an alias", DUCKDB),
  ALIAS_LIST("several aliases for one value", SPARK),
  QUALIFY("QUALIFY", DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  WINDOW_AFTER_QUALIFY("WINDOW after QUALIFY", REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  GROUP_BY_ALL("GROUP BY ALL", DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  GROUP_BY_QUANTIFIER("GROUP BY DISTINCT", POSTGRES),
  WITH_ROLLUP("WITH ROLLUP or CUBE", SPARK),
  ORDER_BY_ALL("ORDER BY ALL", DUCKDB, SNOWFLAKE, SPARK),
  ORDER_USING("ORDER BY with USING", POSTGRES, REDSHIFT),
  CONNECT_BY("CONNECT BY", REDSHIFT, SNOWFLAKE),
  DISTRIBUTE_BY("CLUSTER, DISTRIBUTE or SORT BY", SPARK),
  FETCH_FIRST("FETCH FIRST", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE),
  LIMIT_PERCENT("a LIMIT in percent", DUCKDB),
  ROW_LOCKS("FOR UPDATE", POSTGRES, REDSHIFT, SNOWFLAKE),
  BARE_SET_OPERATOR(
      "a set operator without ALL or DISTINCT", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  MIXED_SET_OPERATORS(
      "different set operators without parentheses", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  MINUS("MINUS", REDSHIFT, SNOWFLAKE, SPARK),
  UNION_BY_NAME("UNION BY NAME", DUCKDB, SNOWFLAKE, BIGQUERY),
  WITH_AFTER_UNION("WITH after a set operator without parentheses", SNOWFLAKE),
  MATERIALIZED_CTE("AS MATERIALIZED", DUCKDB, POSTGRES),
  CTE_WITHOUT_AS("a common table expression without AS", SNOWFLAKE, SPARK),
  WRITING_CTE("a common table expression that changes rows", DUCKDB, POSTGRES),
  BARE_VALUES("a row of VALUES without parentheses", SPARK),

  // Tables.
  UNNAMED_SUBQUERY(
      "a subquery in FROM without an alias", DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  COLUMN_ALIASES("column names after a table alias", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  TABLE_IN_PARENTHESES("parentheses around one table", REDSHIFT, SNOWFLAKE, SPARK),
  VALUES_IN_FROM("VALUES in FROM without parentheses", DUCKDB, SNOWFLAKE, SPARK),
  FILE_IN_FROM("a file in FROM", DUCKDB, SNOWFLAKE),
  JOIN_WITHOUT_CONDITION("a JOIN without ON or USING", SNOWFLAKE, BIGQUERY, SPARK),
  CROSS_JOIN_CONDITION("a condition on a CROSS or NATURAL JOIN", SNOWFLAKE, SPARK),
  JOIN_ACROSS_COMMA("a JOIN that sees tables before a comma", DUCKDB, SNOWFLAKE, BIGQUERY, SPARK),
  SEMI_JOIN("SEMI or ANTI JOIN", DUCKDB, SPARK),
  ASOF_JOIN("ASOF JOIN", DUCKDB, SNOWFLAKE),
  POSITIONAL_JOIN("POSITIONAL JOIN", DUCKDB),
  LATERAL_VIEW("LATERAL VIEW", SPARK),
  WITH_ORDINALITY("WITH ORDINALITY", DUCKDB, POSTGRES),
  WITH_OFFSET("WITH OFFSET", REDSHIFT, BIGQUERY),
  PIVOT("PIVOT or UNPIVOT", DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  MATCH_RECOGNIZE("MATCH_RECOGNIZE", DUCKDB, SNOWFLAKE, BIGQUERY),
  AT_CLAUSE("AT or BEFORE", DUCKDB, SNOWFLAKE),
  AS_OF("AS OF", BIGQUERY, SPARK),
  DESCRIBING_QUERY("PIVOT, DESCRIBE, SHOW or SUMMARIZE as a query", DUCKDB),

  // Expressions.
  DOUBLE_COLON_CAST("the :: cast", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  TRY_CAST("TRY_CAST", DUCKDB, REDSHIFT, SNOWFLAKE, SPARK),
  SAFE_CAST("SAFE_CAST", BIGQUERY),
  ANGLE_BRACKET_TYPES("types in angle brackets", BIGQUERY, SPARK),
  ARRAY_TYPE_SUFFIX("[] after a type", DUCKDB, POSTGRES, REDSHIFT),
  DOUBLE_EQUALS("==", DUCKDB, SPARK),
  CHAINED_COMPARISON(
      "a comparison of a comparison without parentheses", REDSHIFT, SNOWFLAKE, SPARK),
  PERCENT_OPERATOR("the % operator", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  DOUBLED_OPERATORS("// or **", DUCKDB),
  ILIKE("ILIKE", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  RLIKE("RLIKE or REGEXP", SNOWFLAKE, SPARK),
  SIMILAR_TO("SIMILAR TO", DUCKDB, POSTGRES, REDSHIFT),
  GLOB("GLOB", DUCKDB),
  DIV("DIV", SPARK),
  ISNULL("ISNULL or NOTNULL", DUCKDB, POSTGRES, REDSHIFT),
  POSTFIX_NOT_NULL("NOT NULL without IS", DUCKDB),
  IN_VALUE("IN without parentheses", DUCKDB),
  AT_TIME_ZONE("AT TIME ZONE", DUCKDB, POSTGRES, REDSHIFT, BIGQUERY),
  OUTER_JOIN_MARK("(+)", REDSHIFT, SNOWFLAKE),
  VARIANT_PATH("a path after a colon", SNOWFLAKE, SPARK),
  SLICE("slices", DUCKDB, POSTGRES),
  BRACKET_ARRAY("an array in bare brackets", DUCKDB, SNOWFLAKE, BIGQUERY),
  ARRAY_KEYWORD("ARRAY[...]", DUCKDB, POSTGRES, REDSHIFT, BIGQUERY),
  BRACE_STRUCT("a struct in braces", DUCKDB, SNOWFLAKE),
  STRUCT_KEYWORD("STRUCT(...)", BIGQUERY, SPARK),
  NUMERIC_INTERVAL("an interval without quotes", DUCKDB, BIGQUERY, SPARK),
  STRING_INTERVAL("an interval without a unit", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  ARROW_LAMBDA("lambdas", DUCKDB, SNOWFLAKE, BIGQUERY, SPARK),
  PYTHON_FORMS("LAMBDA or a list comprehension", DUCKDB),
  METHOD_CALL("a function call after a dot", DUCKDB, BIGQUERY),
  KEYWORD_ARGUMENTS("keywords between arguments", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  BARE_QUERY_ARGUMENT("a query as an argument without its own parentheses", SNOWFLAKE),
  ORDERED_ARGUMENTS("ORDER BY among arguments", DUCKDB, POSTGRES, BIGQUERY),
  LIMITED_ARGUMENTS("LIMIT or HAVING among arguments", BIGQUERY),
  WITHIN_GROUP("WITHIN GROUP", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, SPARK),
  FILTER("FILTER", DUCKDB, POSTGRES, SPARK),
  NULLS_INSIDE("IGNORE NULLS among arguments", DUCKDB, REDSHIFT, SNOWFLAKE, BIGQUERY, SPARK),
  NULLS_OUTSIDE("IGNORE NULLS after a call", REDSHIFT, SNOWFLAKE, SPARK),

  // Statements.
  INSERT_OVERWRITE("INSERT OVERWRITE", SNOWFLAKE, SPARK),
  OPTIONAL_PREPOSITION("this statement without its INTO or FROM", REDSHIFT, BIGQUERY, SPARK),
  ON_CONFLICT("ON CONFLICT", DUCKDB, POSTGRES),
  RETURNING("RETURNING", DUCKDB, POSTGRES),
  UPDATE_FROM("UPDATE with FROM", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE, BIGQUERY),
  DELETE_USING("DELETE with USING", DUCKDB, POSTGRES, REDSHIFT, SNOWFLAKE),
  MERGE_BY_SOURCE("WHEN NOT MATCHED BY", DUCKDB, POSTGRES, BIGQUERY, SPARK),
  MERGE_ALL_COLUMNS("a MERGE action without its columns", DUCKDB, SNOWFLAKE, BIGQUERY, SPARK),
  MERGE_DO_NOTHING("DO NOTHING", DUCKDB, POSTGRES),
  REPLACE_TABLE("CREATE OR REPLACE TABLE", DUCKDB, SNOWFLAKE, BIGQUERY, SPARK),
  CREATE_WITHOUT_AS("CREATE with a query but no AS", SNOWFLAKE, SPARK);

  private final String description;
  private final ImmutableSet<Dialect> dialects;

  Syntax(String description, Dialect first, Dialect... others) {
    this.description = description;
    this.dialects = Sets.immutableEnumSet(first, others);
  }

  public boolean isIn(Dialect dialect) {
    return dialects.contains(dialect);
  }

  /** A phrase that completes "postgres does not accept ...". */
  public String description() {
    return description;
  }
}
