package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.tree.Select.Trait;
import dev.macroc.sql.validate.Term.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlNode;

/** Checks one SELECT, clause by clause. */
final class Selects {
  private final Select select;
  private final Pass pass;
  private final Scope scope;
  private final Expressions expressions;

  Selects(Select select, Scope outer) {
    this.select = select;
    this.pass = outer.pass;
    Set<String> aliases =
        pass.allows(Leniency.ALIAS_ANYWHERE) ? SelectList.aliases(select, pass) : Set.of();
    Sources sources = new FromClause(outer, aliases).bind(select.getFrom());
    if (select.traits().contains(Trait.HIERARCHICAL)) {
      sources.addAll(Sources.of(new Source(pass, null, Columns.OPEN, null)));
    }
    this.scope = outer.with(sources);
    this.expressions = new Expressions(scope);
  }

  Columns bind(List<SqlNode> orderBy) {
    scope.windows.define(select.getWindowList());
    SelectList list = new SelectList(select, scope, expressions);
    expressions.condition(select.getWhere(), Clause.WHERE);
    Ordering ordering = new Ordering(scope, expressions, list);
    Grouping grouping = new Grouping(scope, ordering, select.getGroup());
    List<Term> having = expressions.condition(select.getHaving(), Clause.HAVING);
    List<Term> qualify = expressions.condition(select.getQualify(), Clause.QUALIFY);
    List<Term> distinctOn = ordering.sortKeys(select.distinctOn());
    List<Term> order = ordering.sortKeys(orderBy);
    scope.windows.checkUnused(expressions);

    List<Term> results = new ArrayList<>(list.terms());
    List.of(having, qualify, distinctOn, order).forEach(results::addAll);
    if (isGrouped(results)) {
      grouping.check(results);
    }
    if (!qualify.isEmpty() && results.stream().noneMatch(Selects::mayHaveWindow)) {
      String message = "QUALIFY needs a window function, here or in the select list";
      pass.report(Rule.INVALID_WINDOW, qualify.get(0).node, message);
    }
    if (select.isDistinct()) {
      ordering.checkDistinct(order);
    }
    ordering.checkDistinctOn(distinctOn, order);
    return select.traits().contains(Trait.AS_VALUE) ? Columns.OPEN : list.columns();
  }

  private boolean isGrouped(List<Term> results) {
    return !select.traits().contains(Trait.GROUP_BY_ALL)
        && (select.getGroup() != null
            || (select.getHaving() != null && !pass.allows(Leniency.HAVING_AS_FILTER))
            || results.stream().anyMatch(term -> term.has(Role.AGGREGATE)));
  }

  private static boolean mayHaveWindow(Term term) {
    return term.has(Role.WINDOW) || term.has(Role.OPAQUE);
  }
}
