package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.Operators;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import dev.macroc.sql.validate.type.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;

/** Checks a chain of UNION, INTERSECT and EXCEPT, one branch at a time. */
final class SetOperations {
  private final Scope outer;
  private final Pass pass;
  private final List<Columns> branches = new ArrayList<>();

  SetOperations(Scope outer) {
    this.outer = outer;
    this.pass = outer.pass;
  }

  static boolean isSetOperation(SqlNode node) {
    return SqlKind.SET_QUERY.contains(node.getKind());
  }

  /** {@code anchored} hears of the first branch before the rest are read, for recursion. */
  Columns bind(SqlCall chain, List<SqlNode> orderBy, Consumer<Columns> anchored) {
    Deque<SqlCall> links = new ArrayDeque<>();
    SqlNode first = chain;
    while (isSetOperation(first)) {
      links.push((SqlCall) first);
      first = ((SqlCall) first).operand(0);
    }
    Columns result = branch(first);
    anchored.accept(result);
    for (SqlCall link : links) {
      Columns next = branch(link.operand(1));
      result = isByName(link.getOperator()) ? byName(result, next) : byPosition(result, next, link);
    }
    for (SqlNode key : orderBy) {
      checkOrder(Ordering.bare(key), result);
    }
    return result;
  }

  private Columns branch(SqlNode query) {
    Columns columns = Queries.bind(query, outer);
    branches.add(columns);
    return columns;
  }

  private static boolean isByName(SqlOperator operator) {
    return operator.equals(Operators.UNION_BY_NAME) || operator.equals(Operators.UNION_ALL_BY_NAME);
  }

  private Columns byPosition(Columns left, Columns right, SqlCall link) {
    if (!left.isComplete() || !right.isComplete()) {
      return listedAlike(left, right) ? unchecked(left, right) : left.untyped();
    }
    String operation = link.getKind().name();
    if (left.size() != right.size()) {
      String has = "this branch of " + operation + " has " + Pass.count(right.size(), "column");
      pass.report(Rule.COLUMN_COUNT, link.operand(1), has + ", but the first has " + left.size());
      return left.untyped();
    }
    List<Column> columns = new ArrayList<>(left.size());
    for (int i = 0; i < left.size(); i++) {
      columns.add(merge(left.list().get(i), right.list().get(i), link));
    }
    return new Columns(columns, Coverage.COMPLETE);
  }

  private static boolean listedAlike(Columns left, Columns right) {
    return left.coverage().and(right.coverage()) == Coverage.LISTED && left.size() == right.size();
  }

  /** Lists that may be incomplete prove no fault, but give the types if they are whole. */
  private Columns unchecked(Columns left, Columns right) {
    List<Column> columns = new ArrayList<>(left.size());
    for (int i = 0; i < left.size(); i++) {
      Type a = left.list().get(i).type();
      Type b = right.list().get(i).type();
      columns.add(left.list().get(i).withType(a.equals(b) ? a : pass.types.union(List.of(a, b))));
    }
    return new Columns(columns, left.coverage());
  }

  private Column merge(Column left, Column right, SqlCall link) {
    if (left.type().equals(right.type())) {
      return left;
    }
    if (pass.rules.refuses(Use.UNION, left.type(), right.type())) {
      SqlNode at = right.origin() == null ? link.operand(1) : right.origin();
      String types = left.type() + " and " + right.type();
      new TypeChecks(pass).report(at, "mix " + types + " in one column of " + link.getKind());
      return left.withType(Type.UNKNOWN);
    }
    return left.withType(pass.types.union(List.of(left.type(), right.type())));
  }

  private Columns byName(Columns left, Columns right) {
    Coverage coverage = left.coverage().and(right.coverage());
    Map<String, Column> columns = new LinkedHashMap<>();
    for (Columns side : List.of(left, right)) {
      for (Column column : side.list()) {
        columns.merge(
            column.key(),
            column,
            (a, b) -> a.withType(pass.types.union(List.of(a.type(), b.type()))));
      }
    }
    Columns merged =
        new Columns(
            List.copyOf(columns.values()), columns.containsKey("") ? Coverage.OPEN : coverage);
    return merged.isComplete() ? merged : merged.untyped();
  }

  private void checkOrder(SqlNode key, Columns result) {
    boolean free = pass.allows(Leniency.FREE_UNION_ORDER);
    if (key instanceof SqlLiteral literal) {
      Ordering.position(literal, result, Clause.ORDER_BY, pass);
    } else if (key instanceof SqlIdentifier name && name.isSimple()) {
      List<Columns> named = free ? branches : List.of(result);
      if (named.stream().allMatch(c -> c.find(pass.key(name)).isEmpty() && c.find("").isEmpty())) {
        pass.reportMissing(name, pass.stored(name, 0), " in the result", named);
      }
    } else if (!free) {
      String message =
          pass.dialect + " orders a set operation only by its columns' names or numbers";
      pass.report(Rule.INVALID_KEY, key, message);
    }
  }
}
