package dev.macroc.sql.translate;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Operators;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.tree.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlWindow;
import org.apache.calcite.sql.fun.SqlCase;

/** Translates the expressions of one scope. What needs no code of its own is in {@link Rules}. */
final class Expressions {
  private static final Pattern AMOUNT_AND_UNIT = Pattern.compile(" *(-?\\d{1,9}) *([A-Za-z]*) *");

  private final Queries queries;
  private final Scope scope;
  private final Dialect dialect;

  Expressions(Queries queries, Scope scope) {
    this.queries = queries;
    this.scope = scope;
    this.dialect = scope.dialect();
  }

  Value value(SqlNode node) {
    if (node instanceof SqlIdentifier name) {
      return scope.resolve(name);
    }
    if (node instanceof SqlLiteral literal) {
      return literal(literal);
    }
    if (node instanceof SqlIntervalQualifier part) {
      return datePart(Objects.requireNonNull(part.timeFrameName));
    }
    if (node instanceof FunctionCall function) {
      return function(function);
    }
    if (node instanceof SqlCase choice) {
      return choice(choice);
    }
    return operation((SqlCall) node);
  }

  String condition(SqlNode node) {
    Value condition = value(node);
    if (condition.type() != Type.BOOLEAN) {
      throw Refusal.of("a condition of type " + condition.type().label());
    }
    return condition.sql();
  }

  /** ORDER BY with every key's place for NULL spelt out, or nothing if there are no keys. */
  String orderBy(List<SqlNode> keys, Function<SqlNode, Value> translate) {
    var terms = new ArrayList<String>();
    for (SqlNode written : keys) {
      SqlKind nulls = written.getKind();
      boolean placesNulls = nulls == SqlKind.NULLS_FIRST || nulls == SqlKind.NULLS_LAST;
      SqlNode key = placesNulls ? ((SqlCall) written).operand(0) : written;
      boolean descending = key.getKind() == SqlKind.DESCENDING;
      boolean nullIsLow = dialect == Dialect.BIGQUERY || dialect == Dialect.SPARK;
      boolean nullsFirst = placesNulls ? nulls == SqlKind.NULLS_FIRST : nullIsLow != descending;
      Value value = translate.apply(descending ? ((SqlCall) key).operand(0) : key);
      terms.add(
          notAPosition(value.asSortable(dialect))
              + (descending ? " desc" : "")
              + (nullsFirst ? " nulls first" : " nulls last"));
    }
    return terms.isEmpty() ? "" : " order by " + String.join(", ", terms);
  }

  /** In ORDER BY and GROUP BY, DuckDB would take a bare literal for the number of a column. */
  static String notAPosition(String sql) {
    return "coalesce(" + sql + ")";
  }

  private List<Value> values(List<SqlNode> nodes) {
    return nodes.stream().map(this::value).toList();
  }

  private static String list(List<Value> values) {
    return values.stream().map(Value::sql).collect(Collectors.joining(", "));
  }

  private static Value datePart(String name) {
    return new Value("", Type.DATE_PART, name);
  }

  private Value literal(SqlLiteral literal) {
    if (literal instanceof SqlNumericLiteral number) {
      String digits = Objects.requireNonNull(number.bigDecimalValue()).toString();
      if (number.isExact() && number.isInteger()) {
        return new Value(digits, Type.INTEGER);
      }
      // 1.5 is a float on BigQuery, and 1e3 is a decimal on Postgres.
      if (!number.isExact() && dialect != Dialect.BIGQUERY && dialect != Dialect.SPARK) {
        throw Refusal.of("a number with an exponent");
      }
      return dialect == Dialect.BIGQUERY || !number.isExact()
          ? new Value("cast('" + digits + "' as double)", Type.FLOAT)
          : new Value(number.bigDecimalValue().toPlainString(), Type.DECIMAL);
    }
    return switch (literal.getTypeName()) {
      case NULL -> new Value("null", Type.NULL);
      case BOOLEAN -> new Value(String.valueOf(literal.booleanValue()), Type.BOOLEAN);
      default -> Value.text(literal.getValueAs(String.class));
    };
  }

  private Value operation(SqlCall call) {
    String name = call.getOperator().getName().toLowerCase(Locale.ROOT);
    List<SqlNode> operands = call.getOperandList();
    return switch (call.getKind()) {
      case EQUALS, NOT_EQUALS, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM -> {
        List<Value> sides = comparable(operands);
        yield truth(sides.get(0).sql() + " " + name + " " + sides.get(1).sql());
      }
      case LESS_THAN, LESS_THAN_OR_EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL -> {
        List<String> sides = sortable(operands);
        yield truth(sides.get(0) + " " + name + " " + sides.get(1));
      }
      case BETWEEN -> truth("%s between %s and %s".formatted(sortable(operands).toArray()));
      case IN -> in(call.operand(0), call.operand(1));
      case EXISTS -> truth("exists (" + queries.query(call.operand(0), scope).sql() + ")");
      case SCALAR_QUERY -> scalar(call.operand(0));
      case CAST -> cast(value(call.operand(0)), call.operand(1));
      case INTERVAL -> interval(values(operands));
      default -> {
        if (!Rules.lists(name)) {
          throw Refusal.of("this " + name);
        }
        yield Rules.apply(name, values(operands), dialect);
      }
    };
  }

  private static Value truth(String sql) {
    return new Value("(" + sql + ")", Type.BOOLEAN);
  }

  private List<Value> comparable(List<SqlNode> nodes) {
    List<Value> values = Value.unify(values(nodes));
    for (Value value : values) {
      if (value.type() == Type.OTHER) {
        throw Refusal.of("comparing values of this type");
      }
      if (dialect == Dialect.REDSHIFT && value.literal() != null && value.literal().endsWith(" ")) {
        throw Refusal.of("comparing text that ends in a blank");
      }
    }
    return values;
  }

  private List<String> sortable(List<SqlNode> nodes) {
    List<Value> values = comparable(nodes);
    // Dates in quotes have the same order in every collation.
    boolean plain =
        values.stream().allMatch(value -> value.sql().matches("'\\d{4}-\\d\\d-\\d\\d'"));
    return values.stream().map(value -> plain ? value.sql() : value.asSortable(dialect)).toList();
  }

  private Value in(SqlNode member, SqlNode set) {
    if (set instanceof SqlNodeList candidates) {
      List<Value> all = comparable(Stream.concat(Stream.of(member), candidates.stream()).toList());
      return truth(all.get(0).sql() + " in (" + list(all.subList(1, all.size())) + ")");
    }
    List<Value> sides = Value.unify(List.of(value(member), scalar(set)));
    return truth(sides.get(0).sql() + " in " + sides.get(1).sql());
  }

  private Value scalar(SqlNode query) {
    Rows rows = queries.query(query, scope);
    if (rows.columns().size() != 1) {
      throw Refusal.of("a subquery of several columns as a value");
    }
    return new Value("(" + rows.sql() + ")", rows.columns().get(0).value().type());
  }

  private Value choice(SqlCase choice) {
    SqlNode subject = choice.getValueOperand();
    var results = new ArrayList<>(values(choice.getThenOperands()));
    SqlNode otherwise = choice.getElseOperand();
    results.add(otherwise == null ? new Value("null", Type.NULL) : value(otherwise));
    List<Value> unified = Value.unify(results);
    var sql = new StringBuilder("case");
    for (int i = 0; i < choice.getWhenOperands().size(); i++) {
      SqlNode when = choice.getWhenOperands().get(i);
      SqlNode test =
          subject == null
              ? when
              : Operators.EQUALS.createCall(when.getParserPosition(), subject, when);
      sql.append(" when ").append(condition(test)).append(" then ").append(unified.get(i).sql());
    }
    Value last = unified.get(unified.size() - 1);
    return new Value(sql + " else " + last.sql() + " end", last.type());
  }

  private Value cast(Value value, TypeName written) {
    ColumnType target = ColumnType.parse(dialect, written.text());
    Type type = Type.of(target, dialect);
    boolean sized = !written.parameters().isEmpty();
    if (type == Type.DECIMAL
        && sized
        && Set.of(Type.INTEGER, Type.DECIMAL, Type.NULL).contains(value.type())) {
      String decimal = "decimal(%s, %s)".formatted(target.precision(), target.scale());
      return new Value("cast(" + value.sql() + " as " + decimal + ")", type);
    }
    if (value.type() == Type.NULL) {
      return new Value("cast(null as " + type.duckDbName() + ")", type);
    }
    // These lose digits or characters, pad with blanks or collate, each warehouse in its own way.
    boolean narrow =
        switch (written.name()) {
          case "char", "character", "bpchar", "real", "float4" -> true;
          case "float" -> dialect == Dialect.SPARK;
          case "string" -> !written.text().equalsIgnoreCase("string");
          default -> sized && type != Type.INTEGER;
        };
    if (narrow) {
      throw Refusal.of("a cast to " + written.text());
    }
    return Rules.apply("cast to " + type.label(), List.of(value), dialect);
  }

  /** {@code interval 1 day}, {@code interval '1' day} and {@code interval '1 day'} are one. */
  private Value interval(List<Value> operands) {
    String text = operands.get(0).literal();
    if (text == null) {
      return Rules.apply("interval", operands, dialect);
    }
    Matcher parts = AMOUNT_AND_UNIT.matcher(text);
    if (!parts.matches() || parts.group(2).isEmpty() == (operands.size() == 1)) {
      throw Refusal.of("the interval " + operands.get(0).sql());
    }
    Value unit = operands.size() == 1 ? datePart(parts.group(2)) : operands.get(1);
    return Rules.apply("interval", List.of(new Value(parts.group(1), Type.INTEGER), unit), dialect);
  }

  private Value function(FunctionCall call) {
    FunctionCall.Clauses clauses = call.clauses();
    if (!call.identifier().isSimple()
        || !clauses.others().isEmpty()
        || !clauses.orderBy().isEmpty()
        || !clauses.withinGroup().isEmpty()) {
      throw Refusal.of("this form of " + call.name() + "()");
    }
    String name = call.name() + (clauses.distinct() ? " distinct" : "");
    boolean countsRows =
        call.operandCount() == 1
            && call.operand(0) instanceof Star star
            && star.qualifier() == null;
    Value value = apply(name, countsRows ? List.of() : values(call.getOperandList()));
    String filter =
        clauses.filter() == null ? "" : " filter (where " + condition(clauses.filter()) + ")";
    String over = clauses.over() == null ? "" : window(clauses.over());
    return new Value(value.sql() + filter + over, value.type());
  }

  /** The functions that take any type. */
  private Value apply(String name, List<Value> arguments) {
    int arity = arguments.size();
    if ((name.equals("min") || name.equals("max")) && arity == 1) {
      Value value = arguments.get(0);
      return new Value(name + "(" + value.asSortable(dialect) + ")", value.type());
    }
    if ((name.equals("coalesce") && arity > 0) || (name.matches("ifnull|nvl") && arity == 2)) {
      List<Value> values = Value.unify(arguments);
      return new Value("coalesce(" + list(values) + ")", values.get(0).type());
    }
    if (name.equals("nullif") && arity == 2) {
      return new Value("nullif(" + list(Value.unify(arguments)) + ")", arguments.get(0).type());
    }
    if (name.matches("iff?|nvl2") && arity == 3) {
      String operator = name.equals("nvl2") ? "is not null" : "is true";
      Value test = Rules.apply(operator, arguments.subList(0, 1), dialect);
      List<Value> results = Value.unify(arguments.subList(1, 3));
      return new Value("if(" + test.sql() + ", " + list(results) + ")", results.get(0).type());
    }
    return Rules.apply(name, arguments, dialect);
  }

  private String window(SqlNode over) {
    if (!(over instanceof SqlWindow window)
        || window.getRefName() != null
        || window.getLowerBound() != null) {
      throw Refusal.of("a named window or a window frame");
    }
    List<Value> partition = values(window.getPartitionList());
    return " over ("
        + (partition.isEmpty() ? "" : "partition by " + list(partition))
        + orderBy(window.getOrderList(), this::value)
        + ")";
  }
}
