package dev.macroc.sql.tree;

import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWriter;

/**
 * The operators of the tree's calls, each with Calcite's {@link SqlKind} where it has one. They
 * stand in for {@code SqlStdOperatorTable}, which takes longer to initialise than a small project
 * takes to check.
 */
public final class Operators {
  // Queries. A set operation has two operands, and isAll() tells ALL from DISTINCT.

  public static final SqlSetOperator UNION = set("UNION", SqlKind.UNION, false);
  public static final SqlSetOperator UNION_ALL = set("UNION ALL", SqlKind.UNION, true);
  public static final SqlSetOperator UNION_BY_NAME = set("UNION BY NAME", SqlKind.UNION, false);
  public static final SqlSetOperator UNION_ALL_BY_NAME =
      set("UNION ALL BY NAME", SqlKind.UNION, true);
  public static final SqlSetOperator EXCEPT = set("EXCEPT", SqlKind.EXCEPT, false);
  public static final SqlSetOperator EXCEPT_ALL = set("EXCEPT ALL", SqlKind.EXCEPT, true);
  public static final SqlSetOperator INTERSECT = set("INTERSECT", SqlKind.INTERSECT, false);
  public static final SqlSetOperator INTERSECT_ALL = set("INTERSECT ALL", SqlKind.INTERSECT, true);

  /** Each operand is a {@link #ROW}. */
  public static final SqlOperator VALUES = of(SqlKind.VALUES);

  /** A query or table whose columns the text does not tell, such as DuckDB's PIVOT statement. */
  public static final SqlOperator OPAQUE_QUERY = other("OPAQUE QUERY");

  // Tables.

  /** {@code (table or expression, alias, column alias...)}. */
  public static final SqlOperator AS = of(SqlKind.AS);

  /** {@code (table)}, inside its alias. Spark's LATERAL VIEW is a comma join to one of these. */
  public static final SqlOperator LATERAL = of(SqlKind.LATERAL);

  /** {@code (function call)} in FROM, with or without {@code TABLE(...)}. UNNEST is one. */
  public static final SqlOperator TABLE_FUNCTION = of(SqlKind.COLLECTION_TABLE);

  /** {@code (table function)}, inside its alias. */
  public static final SqlOperator WITH_ORDINALITY = other("WITH ORDINALITY");

  /** {@code (table with its alias, name of the index column)}: WITH OFFSET, or Redshift's AT. */
  public static final SqlOperator WITH_OFFSET = other("WITH OFFSET");

  /** {@code (table with its alias)}: a sample of its rows, or its rows at another time. */
  public static final SqlOperator TABLESAMPLE = of(SqlKind.TABLESAMPLE);

  // GROUP BY and ORDER BY. Several keys in parentheses are a ROW, and () is an empty SqlNodeList.

  public static final SqlOperator GROUPING_SETS = of(SqlKind.GROUPING_SETS);
  public static final SqlOperator ROLLUP = of(SqlKind.ROLLUP);
  public static final SqlOperator CUBE = of(SqlKind.CUBE);
  public static final SqlOperator DESC = of(SqlKind.DESCENDING);
  public static final SqlOperator NULLS_FIRST = of(SqlKind.NULLS_FIRST);
  public static final SqlOperator NULLS_LAST = of(SqlKind.NULLS_LAST);

  /** {@code ()}: the ALL of ORDER BY ALL. */
  public static final SqlOperator ALL_COLUMNS = other("ALL COLUMNS");

  // Conditions. NOT IN, NOT BETWEEN and NOT LIKE are a NOT around the plain form.

  public static final SqlOperator OR = of(SqlKind.OR);
  public static final SqlOperator AND = of(SqlKind.AND);
  public static final SqlOperator NOT = of(SqlKind.NOT);
  public static final SqlOperator EQUALS = of("=", SqlKind.EQUALS);
  public static final SqlOperator NOT_EQUALS = of("<>", SqlKind.NOT_EQUALS);
  public static final SqlOperator LESS_THAN = of("<", SqlKind.LESS_THAN);
  public static final SqlOperator LESS_THAN_OR_EQUAL = of("<=", SqlKind.LESS_THAN_OR_EQUAL);
  public static final SqlOperator GREATER_THAN = of(">", SqlKind.GREATER_THAN);
  public static final SqlOperator GREATER_THAN_OR_EQUAL = of(">=", SqlKind.GREATER_THAN_OR_EQUAL);
  public static final SqlOperator IS_DISTINCT_FROM = of(SqlKind.IS_DISTINCT_FROM);
  public static final SqlOperator IS_NOT_DISTINCT_FROM = of(SqlKind.IS_NOT_DISTINCT_FROM);
  public static final SqlOperator IS_NULL = of(SqlKind.IS_NULL);
  public static final SqlOperator IS_NOT_NULL = of(SqlKind.IS_NOT_NULL);
  public static final SqlOperator IS_TRUE = of(SqlKind.IS_TRUE);
  public static final SqlOperator IS_NOT_TRUE = of(SqlKind.IS_NOT_TRUE);
  public static final SqlOperator IS_FALSE = of(SqlKind.IS_FALSE);
  public static final SqlOperator IS_NOT_FALSE = of(SqlKind.IS_NOT_FALSE);

  /** {@code (value, low, high)}. */
  public static final SqlOperator BETWEEN = of(SqlKind.BETWEEN);

  /** {@code (value, SqlNodeList or query)}. Membership of a list value is {@code other("IN")}. */
  public static final SqlOperator IN = of(SqlKind.IN);

  /** {@code (text, pattern, escape?)}. */
  public static final SqlOperator LIKE = of(SqlKind.LIKE);

  public static final SqlOperator ILIKE = of("ILIKE", SqlKind.LIKE);

  /** {@code (query or expression)}, as the right operand of a comparison or LIKE. */
  public static final SqlOperator ANY = of("ANY", SqlKind.SOME);

  public static final SqlOperator ALL = of(SqlKind.ALL);

  /** {@code (query)}. */
  public static final SqlOperator EXISTS = of(SqlKind.EXISTS);

  // Values.

  public static final SqlOperator PLUS = of("+", SqlKind.PLUS);
  public static final SqlOperator MINUS = of("-", SqlKind.MINUS);
  public static final SqlOperator TIMES = of("*", SqlKind.TIMES);
  public static final SqlOperator DIVIDE = of("/", SqlKind.DIVIDE);
  public static final SqlOperator MOD = of("%", SqlKind.MOD);
  public static final SqlOperator CONCAT = other("||");
  public static final SqlOperator UNARY_PLUS = of("+", SqlKind.PLUS_PREFIX);
  public static final SqlOperator UNARY_MINUS = of("-", SqlKind.MINUS_PREFIX);

  /** {@code (value, TypeName)}: also {@code value::type} and {@code DATE '2024-01-31'}. */
  public static final SqlOperator CAST = of(SqlKind.CAST);

  /** {@code (value, TypeName)}: TRY_CAST or SAFE_CAST. */
  public static final SqlOperator SAFE_CAST = of(SqlKind.SAFE_CAST);

  /** {@code (amount, SqlIntervalQualifier?)}. A range of units is named as "day to second". */
  public static final SqlOperator INTERVAL = of(SqlKind.INTERVAL);

  /** {@code (query)}. */
  public static final SqlOperator SCALAR_QUERY = of(SqlKind.SCALAR_QUERY);

  /** {@code (query)}. */
  public static final SqlOperator ARRAY_QUERY = of(SqlKind.ARRAY_QUERY_CONSTRUCTOR);

  public static final SqlOperator ARRAY = of(SqlKind.ARRAY_VALUE_CONSTRUCTOR);

  /** Several values in parentheses. */
  public static final SqlOperator ROW = of(SqlKind.ROW);

  /** A struct, object or map in braces, or STRUCT(...). A field with a name is {@link #NAMED}. */
  public static final SqlOperator STRUCT = other("STRUCT");

  /** {@code (value, name)}: a named argument or field. The name is a literal, or a map's key. */
  public static final SqlOperator NAMED = of("=>", SqlKind.ARGUMENT_ASSIGNMENT);

  /** {@code (value, index or slice bounds...)}. */
  public static final SqlOperator ITEM = of(SqlKind.ITEM);

  /** {@code (value, field name)}, where the value is not a plain name. */
  public static final SqlOperator DOT = of(SqlKind.DOT);

  /** {@code (value, field name)}: the first step of a path into a variant. */
  public static final SqlOperator COLON = of(SqlKind.COLON);

  /** {@code (its text)}: a parameter, a session variable or a column position. */
  public static final SqlOperator VARIABLE = other("VARIABLE");

  /** {@code (its text)}: bytes, bits, or a string with escapes beyond the common ones. */
  public static final SqlOperator ENCODED_STRING = other("ENCODED STRING");

  /** {@code ()}: a column's default, in VALUES or SET. */
  public static final SqlOperator DEFAULT = of(SqlKind.DEFAULT);

  private Operators() {}

  /** An operator that only some dialects have, named by its symbol or its upper-case keywords. */
  public static SqlOperator other(String name) {
    return of(name, SqlKind.OTHER);
  }

  private static SqlSetOperator set(String name, SqlKind kind, boolean all) {
    return new SqlSetOperator(name, kind, 12, all, null, null, null);
  }

  private static SqlOperator of(SqlKind kind) {
    return of(kind.name().replace('_', ' '), kind);
  }

  static SqlOperator of(String name, SqlKind kind) {
    return new Plain(name, kind);
  }

  /** An operator with no type rules, which prints as a function. */
  private static final class Plain extends SqlSpecialOperator {
    Plain(String name, SqlKind kind) {
      super(name, kind);
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
      SqlUtil.unparseFunctionSyntax(this, writer, call, false);
    }
  }
}
