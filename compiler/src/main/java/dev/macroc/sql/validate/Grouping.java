package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Leniency;
import dev.macroc.sql.validate.Term.Reference;
import dev.macroc.sql.validate.Term.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.jspecify.annotations.Nullable;

/** The rule that a grouped query uses a column only as a key or inside an aggregate. */
final class Grouping {
  private final Scope scope;
  private final Pass pass;
  private final Identities identities;
  private final List<Term> keys = new ArrayList<>();
  private final Set<Integer> grouped = new HashSet<>();

  /** The columns inside keys that are expressions. */
  private final Set<Integer> involved = new HashSet<>();

  private final Set<Integer> reported = new HashSet<>();

  /** Whether an expression may match a key although their terms differ. */
  private boolean loose;

  Grouping(Scope scope, Ordering ordering, @Nullable SqlNodeList groupBy) {
    this.scope = scope;
    this.pass = scope.pass;
    this.identities = new Identities(scope.sources);
    if (groupBy != null) {
      collect(groupBy, ordering);
    }
  }

  private void collect(SqlNode key, Ordering ordering) {
    if (key instanceof SqlNodeList list) {
      list.forEach(each -> collect(each, ordering));
      return;
    }
    switch (key.getKind()) {
      case GROUPING_SETS, ROLLUP, CUBE, ROW ->
          ((SqlCall) key).getOperandList().forEach(each -> collect(each, ordering));
      default -> keys.addAll(ordering.groupKey(key));
    }
  }

  void check(List<Term> results) {
    for (Term key : keys) {
      if (key.target().role == Role.UNSURE || key.has(Role.COLUMNS)) {
        return; // It is not known what the query is grouped by.
      }
      loose |= pass.allows(Leniency.EQUIVALENT_KEYS) || key.has(Role.UNSURE);
      add(key.target());
    }
    results.forEach(result -> check(result, true));
  }

  private void add(Term key) {
    grouped.add(identities.of(key));
    if (key.node.getKind() == SqlKind.CAST && mayChangeNothing(key)) {
      add(key.operands.get(0).target());
    }
    involve(key, new HashSet<>());
  }

  /** Postgres drops a cast to the type that a value already has. */
  private static boolean mayChangeNothing(Term cast) {
    String from = cast.operands.get(0).type.name();
    return from == null || from.equals(cast.type.name());
  }

  private void involve(Term term, Set<Term> seen) {
    if (term.label instanceof Reference) {
      involved.add(identities.of(term));
    } else if (seen.add(term)) {
      term.operands.forEach(operand -> involve(operand, seen));
    }
  }

  /** {@code whole} tells that the term is not a part of a larger expression. */
  private void check(Term term, boolean whole) {
    if (!term.has(Role.COLUMN) || grouped.contains(identities.of(term))) {
      return;
    }
    switch (term.role) {
      case COLUMN -> {
        if (whole || !loose || !involved.contains(identities.of(term))) {
          report(term);
        }
      }
      case SCALAR, WINDOW -> term.operands.forEach(operand -> check(operand, false));
      case SUBQUERY ->
          term.operands.stream()
              .filter(column -> !involved.contains(identities.of(column)))
              .forEach(this::report);
      default -> {} // An alias is checked as an item, and an unknown function may aggregate.
    }
  }

  private void report(Term term) {
    Reference column = (Reference) term.label;
    if (mayDependOnKey(column) || !reported.add(identities.of(term))) {
      return;
    }
    String message =
        keys.isEmpty()
            ? "'" + column.name() + "' is outside any aggregate, and the query has no GROUP BY"
            : "'" + column.name() + "' is neither in GROUP BY nor inside an aggregate";
    pass.report(Diagnostic.error(Rule.UNGROUPED_COLUMN.code(), message), term.node);
  }

  private boolean mayDependOnKey(Reference column) {
    if (!pass.allows(Leniency.FUNCTIONAL_DEPENDENCE)) {
      return false;
    }
    for (Source source : scope.sources.list()) {
      if (source.table != null
          && mayBelong(column, source)
          && keys.stream()
              .anyMatch(k -> k.target().label instanceof Reference key && mayBelong(key, source))
          && pass.catalog.mayHavePrimaryKey(source.table)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayBelong(Reference column, Source source) {
    return column.source() == null
        || source.equals(column.source())
        || scope.sources.isJoinKey(column.key());
  }
}
