package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.Statement;
import dev.macroc.sql.tree.Statement.Assignment;
import dev.macroc.sql.tree.Statement.MergeClause;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.jspecify.annotations.Nullable;

/** Checks an INSERT, UPDATE, DELETE or MERGE against the columns of its target. */
final class Changes {
  private final Scope outer;
  private final Pass pass;
  private final Source target;
  private final TypeChecks checks;

  Changes(SqlNode table, Scope outer) {
    this.outer = outer;
    this.pass = outer.pass;
    this.checks = new TypeChecks(pass);
    boolean aliased = table.getKind() == SqlKind.AS;
    SqlIdentifier name = aliased ? ((SqlCall) table).operand(0) : (SqlIdentifier) table;
    SqlIdentifier alias = aliased ? ((SqlCall) table).operand(1) : name;
    this.target = new Source(pass, alias, pass.catalog.find(name).orElse(Columns.OPEN), name);
  }

  void insert(Statement.Insert insert) {
    Columns wanted = listed(insert.columns());
    if (insert.source() != null) {
      Columns given = Queries.bind(insert.source(), outer);
      if (insert.positional()) {
        fill(wanted, !insert.columns().isEmpty(), given, insert.source());
      }
    }
  }

  void update(Statement.Update update) {
    Expressions expressions = reading(Sources.of(target), tables(update.from()));
    assign(update.assignments(), expressions);
    expressions.condition(update.where(), Clause.WHERE);
  }

  void delete(Statement.Delete delete) {
    reading(Sources.of(target), tables(delete.using())).condition(delete.where(), Clause.WHERE);
  }

  void merge(Statement.Merge merge) {
    Sources source = tables(merge.source());
    Sources own = Sources.of(target);
    if (merge.on() instanceof SqlNodeList names) {
      Joins.using(names, own, source, pass);
    } else {
      reading(own, source).condition(merge.on(), Clause.ON);
    }
    for (MergeClause clause : merge.clauses()) {
      Expressions expressions =
          switch (clause.match()) {
            case MATCHED -> reading(own, source);
            case NOT_MATCHED -> unmatched(source, own);
            case NOT_MATCHED_BY_SOURCE -> unmatched(own, source);
          };
      expressions.condition(clause.condition(), Clause.WHERE);
      assign(clause.assignments(), expressions);
      Columns wanted = listed(clause.columns());
      if (clause.values() != null) {
        List<Column> values =
            expressions.bind(clause.values(), Clause.VALUES).operands.stream()
                .map(value -> Column.unnamed(value.type, value.node))
                .toList();
        Columns given = new Columns(values, Coverage.COMPLETE);
        fill(wanted, !clause.columns().isEmpty(), given, clause.values());
      }
    }
  }

  /** A clause for rows that have no partner reads only the side that has the row. */
  private Expressions unmatched(Sources present, Sources absent) {
    Scope around = pass.allows(Leniency.UNMATCHED_SIDE) ? outer.with(absent) : outer;
    return new Expressions(around.with(present));
  }

  private Sources tables(@Nullable SqlNode from) {
    return new FromClause(outer.with(Sources.of(target)), Set.of()).bind(from);
  }

  private Expressions reading(Sources own, Sources others) {
    Sources all = new Sources();
    // Redshift lets FROM repeat the target, and then means the same table by both.
    if (others.list().stream().noneMatch(other -> other.key.equals(target.key))) {
      all.addAll(own);
    }
    all.addAll(others);
    return new Expressions(outer.with(all));
  }

  private void assign(List<Assignment> assignments, Expressions expressions) {
    List<SqlIdentifier> names = new ArrayList<>();
    assignments.forEach(assignment -> names.addAll(assignment.columns()));
    List<Column> columns = columns(names);
    int next = 0;
    for (Assignment assignment : assignments) {
      SqlNode value = assignment.value();
      if (assignment.columns().size() == 1) {
        checks.assign(columns.get(next), expressions.bind(value, Clause.SET).type, value);
      } else if (value.getKind() == SqlKind.ROW) {
        expressions.bind(value, Clause.SET);
      }
      next += assignment.columns().size();
    }
  }

  /** The columns that an INSERT fills. */
  private Columns listed(List<SqlIdentifier> names) {
    return names.isEmpty() ? target.columns : new Columns(columns(names), Coverage.COMPLETE);
  }

  private List<Column> columns(List<SqlIdentifier> names) {
    Set<String> seen = new HashSet<>();
    List<Column> columns = new ArrayList<>();
    for (SqlIdentifier name : names) {
      Column column = column(name);
      if (!seen.add(column.key()) && name.isSimple()) {
        pass.report(Rule.DUPLICATE_NAME, name, "'" + column.name() + "' is given two values");
      }
      columns.add(column);
    }
    return columns;
  }

  private Column column(SqlIdentifier name) {
    Column unknown = pass.column(name, Type.UNKNOWN);
    if (!name.isSimple()) {
      boolean qualified = pass.key(name, name.names.size() - 2).equals(target.key);
      if (!qualified || !target.columns.find(target.key).isEmpty()) {
        return unknown; // It sets a field of a struct.
      } else if (!pass.allows(Leniency.QUALIFIED_ASSIGNMENT)) {
        String message = pass.dialect + " does not take a table's name before a column that is set";
        pass.report(Rule.UNKNOWN_COLUMN, name, message);
        return unknown;
      }
    }
    List<Column> found = target.columns.find(unknown.key());
    if (found.isEmpty()) {
      pass.reportMissing(name, unknown.name(), " in the target " + target, List.of(target.columns));
      return unknown;
    }
    return found.get(0);
  }

  private void fill(Columns wanted, boolean named, Columns given, SqlNode at) {
    if (!wanted.isComplete() || !given.isComplete()) {
      return;
    }
    boolean mayBeShort = !named && pass.allows(Leniency.SHORT_INSERT);
    if (given.size() > wanted.size() || (given.size() < wanted.size() && !mayBeShort)) {
      String counts =
          Pass.count(given.size(), "value") + " for " + Pass.count(wanted.size(), "column");
      pass.report(Rule.COLUMN_COUNT, at, "the INSERT has " + counts);
      return;
    }
    for (int i = 0; i < given.size(); i++) {
      Column value = given.list().get(i);
      checks.assign(
          wanted.list().get(i), value.type(), value.origin() == null ? at : value.origin());
    }
  }
}
