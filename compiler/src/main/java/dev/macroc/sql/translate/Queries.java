package dev.macroc.sql.translate;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.sql.translate.Scope.Column;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.tree.Star;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.jspecify.annotations.Nullable;

/**
 * Translates queries. Tables and inner columns get numbers for names, as DuckDB would take names
 * that differ only in case for the same, and has its own rules for aliases.
 */
final class Queries {
  private final String sql;
  private final Dialect dialect;
  private final Relations relations;
  private int tableCount;

  Queries(String sql, Dialect dialect, Relations relations) {
    this.sql = sql;
    this.dialect = dialect;
    this.relations = relations;
  }

  /** The whole query, its columns named as the warehouse names them. */
  String result(SqlNode query) {
    return query(query, Scope.empty(dialect), true).sql();
  }

  Rows query(SqlNode query, Scope scope) {
    return query(query, scope, false);
  }

  private Rows query(SqlNode query, Scope scope, boolean outermost) {
    if (query instanceof SqlWith with) {
      return with(with, scope, outermost);
    }
    SqlOrderBy order = query instanceof SqlOrderBy ordered ? ordered : null;
    SqlNode body = order == null ? query : order.query;
    Block block = body instanceof Select select ? select(select, scope) : around(body, scope);
    var items = new ArrayList<String>();
    var columns = new ArrayList<Column>();
    for (Column output : block.scope.aliases()) {
      Type type = output.value().type();
      if (outermost && (type == Type.DAYS || type == Type.INTERVAL)) {
        throw Refusal.of("an interval as a result");
      }
      String name = outermost ? quote(output.name()) : "c" + (items.size() + 1);
      items.add(output.value().sql() + " as " + name);
      columns.add(new Column("", output.name(), new Value(name, type)));
    }
    String head = block.distinct ? "select distinct " : "select ";
    String tail = order == null ? "" : orderAndLimit(order, block.scope);
    return new Rows(head + String.join(", ", items) + block.clauses + tail, columns);
  }

  /** A SELECT whose items are the aliases of {@code scope}, with its clauses from FROM on. */
  private record Block(boolean distinct, Scope scope, String clauses) {}

  private Rows with(SqlWith with, Scope outer, boolean outermost) {
    Scope scope = outer;
    var definitions = new ArrayList<String>();
    for (SqlNode node : with.withList) {
      var item = (SqlWithItem) node;
      if (item.recursive.booleanValue() || item.columnList != null) {
        throw Refusal.of("a recursive common table expression, or one with a column list,");
      }
      Rows rows = query(item.query, scope);
      String name = newTable();
      definitions.add(name + " as (" + rows.sql() + ")");
      scope = scope.withTable(scope.stored(item.name, 0), new Rows(name, rows.columns()));
    }
    if (with.body instanceof SqlWith) {
      throw Refusal.of("WITH directly inside WITH");
    }
    Rows body = query(with.body, scope, outermost);
    return new Rows("with " + String.join(", ", definitions) + " " + body.sql(), body.columns());
  }

  /** {@code SELECT * FROM (body)}, so that any query can be ordered and named like a SELECT. */
  private Block around(SqlNode body, Scope outer) {
    Rows rows =
        body instanceof SqlCall call && call.getOperator() instanceof SqlSetOperator
            ? setOperation(call, outer)
            : subquery(body, outer);
    Rows from = source(new Rows("(" + rows.sql() + ")", rows.columns()), "");
    Scope scope = outer.nested(from.columns()).withAliases(from.columns());
    return new Block(false, scope, " from " + from.sql());
  }

  private Rows subquery(SqlNode body, Scope outer) {
    if (!(body instanceof SqlOrderBy || body instanceof SqlWith)) {
      throw Refusal.of(body.getKind() == SqlKind.VALUES ? "VALUES" : "this kind of query or table");
    }
    return query(body, outer);
  }

  private Rows setOperation(SqlCall call, Scope scope) {
    String operator = call.getOperator().getName().toLowerCase(Locale.ROOT);
    if (operator.endsWith("by name")) {
      throw Refusal.of("UNION BY NAME");
    }
    // A long chain stays flat. Every operator but INTERSECT groups from the left.
    boolean chained =
        call.operand(0) instanceof SqlCall first && first.getOperator().equals(call.getOperator());
    Rows left = chained ? setOperation(call.operand(0), scope) : query(call.operand(0), scope);
    Rows right = query(call.operand(1), scope);
    if (left.columns().size() != right.columns().size()) {
      throw new Refusal("the sides of " + operator + " have different numbers of columns");
    }
    var columns = new ArrayList<Column>();
    for (Column column : left.columns()) {
      Type type = column.value().type().with(right.columns().get(columns.size()).value().type());
      columns.add(new Column("", column.name(), new Value(column.value().sql(), type)));
    }
    String first = chained ? left.sql() : "(" + left.sql() + ")";
    return new Rows(first + " " + operator + " (" + right.sql() + ")", columns);
  }

  private Block select(Select select, Scope outer) {
    if (!select.traits().isEmpty()
        || !select.distinctOn().isEmpty()
        || !select.getWindowList().isEmpty()
        || select.getSelectList().isEmpty()) {
      throw Refusal.of("a clause of this SELECT");
    }
    var clauses = new StringBuilder();
    Scope inputs = outer.nested(List.of());
    if (select.getFrom() != null) {
      Rows from = from(select.getFrom(), outer);
      inputs = outer.nested(from.columns());
      clauses.append(" from ").append(from.sql());
    }
    Scope scope = inputs.withAliases(items(select.getSelectList(), inputs));
    clauses.append(condition(" where ", select.getWhere(), inputs));
    if (select.getGroup() != null) {
      var expressions = new Expressions(this, scope);
      clauses.append(
          select.getGroup().stream()
              .map(key -> groupingKey(key, expressions))
              .collect(Collectors.joining(", ", " group by ", "")));
    }
    clauses.append(condition(" having ", select.getHaving(), scope));
    clauses.append(condition(" qualify ", select.getQualify(), scope));
    return new Block(select.isDistinct(), scope, clauses.toString());
  }

  private String condition(String keyword, @Nullable SqlNode condition, Scope scope) {
    return condition == null ? "" : keyword + new Expressions(this, scope).condition(condition);
  }

  private static String groupingKey(SqlNode key, Expressions expressions) {
    if (key instanceof SqlNodeList) {
      throw Refusal.of("GROUP BY ()");
    }
    Value value = expressions.value(key);
    boolean isConstant = value.sql().matches("\\d+") && !(key instanceof SqlLiteral);
    return isConstant ? Expressions.notAPosition(value.sql()) : value.sql();
  }

  private List<Column> items(List<SqlNode> items, Scope inputs) {
    var expressions = new Expressions(this, inputs);
    var names = new ResultNames(sql, inputs);
    var columns = new ArrayList<Column>();
    for (SqlNode item : items) {
      if (item instanceof Star star) {
        columns.addAll(expand(star, inputs));
      } else if (item instanceof SqlCall alias && alias.getKind() == SqlKind.AS) {
        Value value = expressions.value(alias.operand(0));
        columns.add(new Column("", inputs.stored(alias.operand(1), 0), value));
      } else {
        Value value = expressions.value(item);
        columns.add(new Column("", names.of(item), value));
      }
    }
    return columns;
  }

  private static List<Column> expand(Star star, Scope inputs) {
    List<Column> columns = List.of();
    if (star.qualifier() == null) {
      columns = inputs.columns();
    } else if (star.qualifier() instanceof SqlIdentifier table && table.isSimple()) {
      columns = inputs.of(table);
    }
    if (columns.isEmpty() || !star.modifiers().equals(Star.Modifiers.NONE)) {
      throw Refusal.of("this form of *");
    }
    return columns;
  }

  private String orderAndLimit(SqlOrderBy order, Scope scope) {
    var expressions = new Expressions(this, scope);
    String keys =
        expressions.orderBy(
            order.orderList, key -> selected(key, scope).orElseGet(() -> expressions.value(key)));
    return keys + count(" limit ", order.fetch) + count(" offset ", order.offset);
  }

  /** The select item that a key of ORDER BY numbers or names, which wins over any column. */
  private static Optional<Value> selected(SqlNode key, Scope scope) {
    if (key instanceof SqlNumericLiteral number) {
      String digits = number.toValue();
      int position = digits.matches("\\d{1,6}") ? Integer.parseInt(digits) : 0;
      if (position < 1 || position > scope.aliases().size()) {
        throw new Refusal("there is no column " + digits + " to order by");
      }
      return Optional.of(scope.aliases().get(position - 1).value());
    }
    if (key instanceof SqlIdentifier name && name.isSimple()) {
      List<Column> named = scope.named(scope.stored(name, 0), scope.aliases());
      return named.size() == 1 ? Optional.of(named.get(0).value()) : Optional.empty();
    }
    return Optional.empty();
  }

  private static String count(String keyword, @Nullable SqlNode count) {
    if (count == null) {
      return "";
    }
    if (!(count instanceof SqlNumericLiteral number) || !number.isInteger()) {
      throw Refusal.of("a LIMIT or OFFSET that is not a whole number");
    }
    return keyword + number.toValue();
  }

  private Rows from(SqlNode from, Scope outer) {
    if (from instanceof SqlJoin join) {
      return join(join, outer);
    }
    if (from instanceof SqlCall alias && alias.getKind() == SqlKind.AS) {
      if (alias.operandCount() > 2) {
        throw Refusal.of("a list of column aliases");
      }
      return source(table(alias.operand(0), outer), outer.stored(alias.operand(1), 0));
    }
    String name = from instanceof SqlIdentifier id ? outer.stored(id, id.names.size() - 1) : "";
    return source(table(from, outer), name);
  }

  private Rows join(SqlJoin join, Scope outer) {
    String keyword =
        switch (join.getJoinType()) {
          case COMMA, CROSS, INNER -> " join ";
          case LEFT -> " left join ";
          default -> throw Refusal.of("a " + join.getJoinType().lowerName + " join");
        };
    if (join.isNatural() || join.getConditionType() == JoinConditionType.USING) {
      throw Refusal.of("a NATURAL join, or one with USING,");
    }
    Rows left = from(join.getLeft(), outer);
    Rows right = from(join.getRight(), outer);
    List<Column> columns =
        Stream.concat(left.columns().stream(), right.columns().stream()).toList();
    String on = condition(" on ", join.getCondition(), outer.nested(columns));
    String second = join.getRight() instanceof SqlJoin ? "(" + right.sql() + ")" : right.sql();
    return new Rows(left.sql() + keyword + second + (on.isEmpty() ? " on true" : on), columns);
  }

  private Rows table(SqlNode table, Scope outer) {
    if (table instanceof SqlIdentifier name) {
      Optional<Rows> common =
          name.isSimple() ? outer.table(outer.stored(name, 0)) : Optional.empty();
      return common.orElseGet(() -> relation(name));
    }
    Rows rows = query(table, outer);
    return new Rows("(" + rows.sql() + ")", rows.columns());
  }

  private Rows relation(SqlIdentifier name) {
    List<String> parts =
        IntStream.range(0, name.names.size())
            .mapToObj(
                i -> Names.storedRelation(dialect, name.names.get(i), name.isComponentQuoted(i)))
            .toList();
    Relations.Table table =
        relations
            .find(parts)
            .orElseThrow(
                () -> new Refusal("the rows of " + String.join(".", parts) + " are unknown"));
    var columns = new ArrayList<Column>();
    for (Relations.Column column : table.columns()) {
      Type type = Type.ofColumn(column.duckDbType(), dialect);
      columns.add(new Column("", column.name(), new Value(quote(column.name()), type)));
    }
    return new Rows(table.duckDbName(), columns);
  }

  /** {@code rows} as an item of FROM that the query calls {@code name}. */
  private Rows source(Rows rows, String name) {
    String alias = newTable();
    var columns = new ArrayList<Column>();
    for (Column column : rows.columns()) {
      var value = new Value(alias + "." + column.value().sql(), column.value().type());
      if (dialect == Dialect.REDSHIFT && value.type() == Type.TEXT) {
        String reason = "Redshift ignores a blank at the end of text";
        value = new Value(value.guarded("(?s)(.*[^ ])?", reason), Type.TEXT);
      }
      columns.add(new Column(name, column.name(), value));
    }
    return new Rows(rows.sql() + " as " + alias, columns);
  }

  /** The space keeps it apart from any name that the caller gives a table. */
  private String newTable() {
    return "\"t " + ++tableCount + "\"";
  }

  private static String quote(String name) {
    return Names.quote(Dialect.DUCKDB, name);
  }
}
