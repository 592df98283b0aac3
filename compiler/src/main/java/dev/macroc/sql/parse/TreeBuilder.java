package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;
import dev.macroc.sql.tree.Offsets;
import dev.macroc.sql.tree.Operators;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.tree.Statement;
import dev.macroc.sql.tree.Statement.MergeClause;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Builds the nodes that take more than a constructor call, so that the grammar stays a grammar. */
abstract class TreeBuilder extends Lookahead {
  /** Converting digits takes quadratic time. Postgres's widest declared number has 1,000. */
  private static final int LONGEST_NUMBER = 2000;

  /** The position of the token read last. Calcite's productions call it by this name. */
  final SqlParserPos getPos() {
    return Offsets.position(last().start, last().end);
  }

  /** The position from {@code first} through the token read last. */
  final SqlParserPos since(Token first) {
    return Offsets.position(first.start, last().end);
  }

  final SqlCall call(SqlOperator operator, Token first, SqlNode... operands) {
    return call(operator, first, Arrays.asList(operands));
  }

  final SqlCall call(SqlOperator operator, Token first, List<SqlNode> operands) {
    return new SqlBasicCall(operator, operands, since(first));
  }

  /** A call with one operand, which may itself be a {@code SqlNodeList}. */
  final SqlCall wrap(SqlOperator operator, Token first, SqlNode operand) {
    return call(operator, first, List.of(operand));
  }

  final SqlCall opaque(Token first) {
    return call(Operators.OPAQUE_QUERY, first);
  }

  final SqlCall aliased(Token first, SqlNode node, SqlIdentifier alias, List<SqlNode> columns) {
    var operands = new ArrayList<SqlNode>(List.of(node, alias));
    operands.addAll(columns);
    return call(Operators.AS, first, operands);
  }

  final SqlLiteral text(String value) {
    return SqlLiteral.createCharString(value, getPos());
  }

  final SqlLiteral number(Token token) {
    String digits = token.text.replace("_", "").toLowerCase(Locale.ROOT);
    SqlParserPos position = Offsets.position(token.start, token.end);
    try {
      if (digits.length() > LONGEST_NUMBER) {
        throw new ParseException(token, "this number has more than " + LONGEST_NUMBER + " digits");
      }
      if (digits.startsWith("0x")) {
        digits = new BigInteger(digits.substring(2), 16).toString();
      }
      return digits.contains("e")
          ? SqlLiteral.createApproxNumeric(digits, position)
          : SqlLiteral.createExactNumeric(digits, position);
    } catch (NumberFormatException e) {
      throw new ParseException(token, "this is not a valid number");
    }
  }

  /** Reads a string and any that continue it. One that has no exact value is an opaque call. */
  final SqlNode string() {
    Token first = getNextToken();
    var value = new StringBuilder(first.text);
    boolean exact = first.kind == STRING;
    while ((at(STRING) || at(ENCODED_STRING)) && continuesString()) {
      exact &= at(STRING);
      value.append(getNextToken().text);
    }
    SqlLiteral literal = SqlLiteral.createCharString(value.toString(), since(first));
    return exact ? literal : wrap(Operators.ENCODED_STRING, first, literal);
  }

  private boolean continuesString() {
    return has(Syntax.ADJACENT_STRINGS)
        || (has(Syntax.CONTINUED_STRINGS)
            && sql.substring(last().end, next().start).contains("\n"));
  }

  /** Whether the next word is a function that is called without parentheses. */
  final boolean atNiladicFunction() {
    boolean isFunction =
        switch (next().word) {
          case "current_date", "current_time", "current_timestamp", "current_user" -> true;
          case "localtime", "localtimestamp", "session_user" -> dialect != Dialect.BIGQUERY;
          case "current_catalog", "current_role", "current_schema" ->
              has(Syntax.FREE_FORM_OPERATORS);
          case "user" -> dialect == Dialect.POSTGRES || dialect == Dialect.REDSHIFT;
          case "sysdate", "current_user_id", "current_aws_account" -> dialect == Dialect.REDSHIFT;
          case "current_datetime" -> dialect == Dialect.BIGQUERY;
          default -> false;
        };
    return isFunction && second().kind != DOT;
  }

  /** The operator that {@code token} stands for between two operands. */
  final SqlOperator infixOperator(Token token) {
    return switch (token.isWord() ? token.word : token.text) {
      case "and" -> Operators.AND;
      case "or" -> Operators.OR;
      case "=" -> Operators.EQUALS;
      case "==" -> gated(Syntax.DOUBLE_EQUALS, Operators.EQUALS);
      case "<>", "!=" -> Operators.NOT_EQUALS;
      case "<" -> Operators.LESS_THAN;
      case "<=" -> Operators.LESS_THAN_OR_EQUAL;
      case ">" -> Operators.GREATER_THAN;
      case ">=" -> Operators.GREATER_THAN_OR_EQUAL;
      case "+" -> Operators.PLUS;
      case "-" -> Operators.MINUS;
      case "*" -> Operators.TIMES;
      case "/" -> Operators.DIVIDE;
      case "%" -> gated(Syntax.PERCENT_OPERATOR, Operators.MOD);
      case "||" -> Operators.CONCAT;
      case "overlaps" -> gated(Syntax.OVERLAPS, Operators.other("OVERLAPS"));
      case "//", "**" -> gated(Syntax.DOUBLED_OPERATORS, Operators.other(token.text));
      case "<=>" ->
          dialect == Dialect.SPARK ? Operators.IS_NOT_DISTINCT_FROM : Operators.other(token.text);
      default -> Operators.other(token.text.toUpperCase(Locale.ROOT));
    };
  }

  private SqlOperator gated(Syntax syntax, SqlOperator operator) {
    require(syntax);
    return operator;
  }

  /** Refuses {@code a < b < c} after {@code a < b} has been read. */
  final void checkUnchained(int level) {
    if (level == Precedence.COMPARISON && Precedence.of(next(), dialect) == level && !at(IS)) {
      require(Syntax.CHAINED_COMPARISON, next());
    }
  }

  /** The operand of IN, ANY or ARRAY is the query itself, not its one value. */
  static SqlNode unwrapQuery(SqlNode node) {
    return node.getKind() == SqlKind.SCALAR_QUERY ? ((SqlCall) node).operand(0) : node;
  }

  /** {@code SELECT * FROM table}. */
  final SqlNode selectAll(Token first, SqlNode table) {
    var select = new SelectBuilder();
    select.items.add(new Star(Offsets.position(first.start, first.end), null, Star.Modifiers.NONE));
    select.from = table;
    return select.build(since(first));
  }

  final SqlNode ordered(
      Token first,
      SqlNode query,
      SqlNodeList keys,
      @Nullable SqlNode offset,
      @Nullable SqlNode fetch) {
    if (keys.isEmpty() && offset == null && fetch == null) {
      return query;
    }
    // TOP stands inside its SELECT, but counts rows after the ORDER BY.
    if (query instanceof SqlOrderBy top
        && first.kind == SELECT
        && top.orderList.isEmpty()
        && fetch == null) {
      return new SqlOrderBy(since(first), top.query, keys, offset, top.fetch);
    }
    return new SqlOrderBy(since(first), query, keys, offset, fetch);
  }

  static SqlJoin join(SqlNode left, SqlLiteral type, SqlNode right) {
    return join(left, SqlLiteral.createBoolean(false, type.getParserPosition()), type, right, null);
  }

  /** A join whose condition is an expression for ON, a list for USING, or null. */
  static SqlJoin join(
      SqlNode left,
      SqlLiteral natural,
      SqlLiteral type,
      SqlNode right,
      @Nullable SqlNode condition) {
    SqlParserPos position = type.getParserPosition();
    return new SqlJoin(position, left, natural, type, right, conditionType(condition), condition);
  }

  static SqlLiteral conditionType(@Nullable SqlNode condition) {
    if (condition == null) {
      return JoinConditionType.NONE.symbol(SqlParserPos.ZERO);
    }
    JoinConditionType type =
        condition instanceof SqlNodeList ? JoinConditionType.USING : JoinConditionType.ON;
    return type.symbol(condition.getParserPosition());
  }

  static boolean takesCondition(SqlLiteral natural, SqlLiteral type) {
    JoinType joinType = type.symbolValue(JoinType.class);
    return !natural.booleanValue() && joinType != JoinType.CROSS && joinType != JoinType.COMMA;
  }

  /** Whether something other than a JOIN comes next that takes in all the tables so far. */
  final boolean continuesJoin(SqlNode tables) {
    return at(LATERAL, VIEW)
        || ((at(PIVOT) || at(UNPIVOT)) && tables instanceof SqlJoin)
        || (at(ON) && awaitsCondition(tables));
  }

  /** Whether {@code node} was read as {@code (a JOIN b) JOIN c ON x}, with nothing for b yet. */
  private static boolean awaitsCondition(SqlNode node) {
    return node instanceof SqlJoin outer
        && outer.getLeft() instanceof SqlJoin inner
        && inner.getCondition() == null
        && takesCondition(inner.isNaturalNode(), inner.getJoinTypeNode());
  }

  /** Regroups such a join as {@code a JOIN (b JOIN c ON x) ON condition}. */
  static SqlJoin regroup(SqlNode node, SqlNode condition) {
    var outer = (SqlJoin) node;
    var inner = (SqlJoin) outer.getLeft();
    outer.setLeft(inner.getRight());
    return join(inner.getLeft(), inner.isNaturalNode(), inner.getJoinTypeNode(), outer, condition);
  }

  final boolean mayReturnRecords(SqlNode table) {
    SqlNode source = table.getKind() == SqlKind.LATERAL ? ((SqlCall) table).operand(0) : table;
    return source.getKind() == SqlKind.COLLECTION_TABLE
        && (dialect == Dialect.POSTGRES || dialect == Dialect.REDSHIFT);
  }

  /** DuckDB also writes a table function's named argument as {@code header = true}. */
  final void nameOptions(CallBuilder function) {
    if (dialect != Dialect.DUCKDB || function.is("unnest")) {
      return;
    }
    function.arguments.replaceAll(this::asOption);
  }

  private SqlNode asOption(SqlNode argument) {
    if (argument.getKind() == SqlKind.EQUALS) {
      List<SqlNode> sides = ((SqlCall) argument).getOperandList();
      if (sides.get(0) instanceof SqlIdentifier name && name.isSimple()) {
        List<SqlNode> operands = List.of(sides.get(1), text(name.getSimple()));
        return new SqlBasicCall(Operators.NAMED, operands, argument.getParserPosition());
      }
    }
    return argument;
  }

  static Statement.RelationKind relationKind(Set<String> words) {
    if (words.contains("table")) {
      return Statement.RelationKind.TABLE;
    }
    return words.contains("materialized")
        ? Statement.RelationKind.MATERIALIZED_VIEW
        : Statement.RelationKind.VIEW;
  }

  static void checkMergeAction(MergeClause.Match match, MergeClause.Action action, Token verb) {
    boolean hasRow = match != MergeClause.Match.NOT_MATCHED;
    if (action == MergeClause.Action.INSERT && hasRow) {
      throw new ParseException(verb, "only WHEN NOT MATCHED can INSERT");
    }
    if (action != MergeClause.Action.INSERT && action != MergeClause.Action.NOTHING && !hasRow) {
      throw new ParseException(verb, "WHEN NOT MATCHED has no row to " + action);
    }
  }

  static SqlNodeList unqualified(SqlNodeList names) {
    List<SqlIdentifier> lastParts =
        identifiers(names).stream().map(name -> name.getComponent(name.names.size() - 1)).toList();
    return new SqlNodeList(lastParts, names.getParserPosition());
  }

  static List<SqlIdentifier> identifiers(List<SqlNode> nodes) {
    return nodes.stream().map(SqlIdentifier.class::cast).toList();
  }
}
