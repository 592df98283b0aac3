package dev.macroc.sql.validate;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlPivot;
import org.apache.calcite.sql.SqlUnpivot;

/** Checks the names that PIVOT and UNPIVOT read from their table. */
final class Pivots {
  private final Scope scope;
  private final Expressions expressions;

  Pivots(Scope scope) {
    this.scope = scope;
    this.expressions = new Expressions(scope);
  }

  /** Each warehouse names the new columns in its own way, so they are left open. */
  Columns pivot(SqlPivot pivot) {
    pivot.aggList.forEach(aggregate -> expressions.bind(unaliased(aggregate)));
    expressions.bindAll(pivot.axisList);
    return Columns.OPEN;
  }

  /** Every warehouse keeps the columns that it does not fold, and adds the new ones after them. */
  Columns unpivot(SqlUnpivot unpivot) {
    Set<String> folded = new HashSet<>();
    boolean plain = true;
    for (SqlNode entry : unpivot.inList) {
      Term term = expressions.bind(unaliased(entry));
      plain &= term.has(Role.COLUMN) && !term.has(Role.COLUMNS) && !term.has(Role.UNSURE);
      term.find(Role.COLUMN).forEach(column -> folded.add(((Term.Reference) column.label).key()));
    }
    if (!plain) {
      return Columns.OPEN;
    }
    List<Column> columns = new ArrayList<>();
    for (Sources.Match match : scope.sources.all()) {
      if (!folded.contains(match.column().key())) {
        columns.add(match.column());
      }
    }
    boolean valuesFirst = scope.pass.dialect == Dialect.BIGQUERY;
    List<SqlNode> added = new ArrayList<>(unpivot.axisList);
    added.addAll(valuesFirst ? 0 : added.size(), unpivot.measureList);
    added.forEach(name -> columns.add(scope.pass.column((SqlIdentifier) name, Type.UNKNOWN)));
    return new Columns(columns, scope.sources.starCoverage());
  }

  private static SqlNode unaliased(SqlNode node) {
    return node.getKind() == SqlKind.AS ? ((SqlCall) node).operand(0) : node;
  }
}
