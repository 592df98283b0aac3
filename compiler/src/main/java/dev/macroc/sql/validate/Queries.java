package dev.macroc.sql.validate;

import dev.macroc.dialect.Vocabulary;
import dev.macroc.sql.tree.Operators;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlWith;
import org.jspecify.annotations.Nullable;

/** Checks a query of any kind, and gives its columns. */
final class Queries {
  private Queries() {}

  static boolean isQuery(SqlNode node) {
    return switch (node.getKind()) {
      case SELECT, WITH, ORDER_BY, UNION, INTERSECT, EXCEPT, VALUES -> true;
      default -> node instanceof SqlCall call && call.getOperator().equals(Operators.OPAQUE_QUERY);
    };
  }

  static Columns bind(SqlNode query, Scope outer) {
    if (query instanceof SqlWith with) {
      return CommonTables.within(with.withList, outer, scope -> bind(with.body, scope));
    } else if (query instanceof SqlOrderBy ordered) {
      checkLimit(ordered.offset, outer);
      checkLimit(ordered.fetch, outer);
      return bind(ordered.query, ordered.orderList, outer);
    }
    return bind(query, List.of(), outer);
  }

  private static Columns bind(SqlNode query, List<SqlNode> orderBy, Scope outer) {
    if (query instanceof Select select) {
      return new Selects(select, outer).bind(orderBy);
    } else if (SetOperations.isSetOperation(query)) {
      return new SetOperations(outer).bind((SqlCall) query, orderBy, first -> {});
    } else if (query instanceof SqlWith || query instanceof SqlOrderBy) {
      return bind(query, outer);
    } else if (query.getKind() == SqlKind.VALUES) {
      return values((SqlCall) query, outer);
    }
    CommonTables.useAll(outer);
    return Columns.OPEN;
  }

  private static void checkLimit(@Nullable SqlNode amount, Scope outer) {
    if (amount != null) {
      new Expressions(outer.with(new Sources())).bind(amount, Clause.LIMIT);
    }
  }

  private static Columns values(SqlCall values, Scope outer) {
    Pass pass = outer.pass;
    Expressions expressions = new Expressions(outer.with(new Sources()));
    List<List<Term>> rows = new ArrayList<>();
    for (SqlNode node : values.getOperandList()) {
      List<Term> row = expressions.bind(node, Clause.VALUES).operands;
      if (rows.isEmpty() || row.size() == rows.get(0).size()) {
        rows.add(row);
      } else {
        String has = "this row has " + Pass.count(row.size(), "value");
        pass.report(Rule.COLUMN_COUNT, node, has + ", but the first has " + rows.get(0).size());
      }
    }
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < rows.get(0).size(); i++) {
      int index = i;
      List<Type> types = rows.stream().map(row -> row.get(index).type).toList();
      Type type = types.size() == 1 ? types.get(0) : pass.types.union(types);
      columns.add(pass.column(valueColumn(pass.vocabulary, i), type).from(rows.get(0).get(i).node));
    }
    return new Columns(columns, Coverage.COMPLETE);
  }

  private static String valueColumn(Vocabulary vocabulary, int index) {
    String first = vocabulary.entry("names", "first-value-column");
    int digit = first.length() - 1;
    return first.substring(0, digit) + (Integer.parseInt(first.substring(digit)) + index);
  }
}
