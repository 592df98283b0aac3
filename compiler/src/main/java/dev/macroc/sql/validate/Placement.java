package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.validate.Term.Role;

/** Where aggregates and window functions may stand. */
final class Placement {
  private static final String STAGE_IT = "compute it in a subquery or CTE, and use that column";

  private Placement() {}

  static void check(Term term, Clause clause, Pass pass) {
    if (!clause.takes(Role.WINDOW) && term.has(Role.WINDOW)) {
      for (Term window : term.find(Role.WINDOW)) {
        report(Rule.MISPLACED_WINDOW, window, "in " + clause, STAGE_IT, pass);
      }
    } else if (!clause.takes(Role.AGGREGATE) && term.has(Role.AGGREGATE)) {
      String advice = clause == Clause.WHERE ? "HAVING filters on aggregates" : STAGE_IT;
      for (Term aggregate : term.find(Role.AGGREGATE)) {
        report(Rule.MISPLACED_AGGREGATE, aggregate, "in " + clause, advice, pass);
      }
    }
  }

  /** Checks the operands of a call. */
  static void checkNesting(Term call, Pass pass) {
    if (call.role == Role.AGGREGATE) {
      forbid(Rule.NESTED_WINDOW, Role.WINDOW, call, pass);
      // BigQuery's sum(avg(a) group by b) nests on purpose.
      if (((FunctionCall) call.node).clauses().others().isEmpty()) {
        forbid(Rule.NESTED_AGGREGATE, Role.AGGREGATE, call, pass);
      }
    } else if (call.role == Role.WINDOW && !pass.allows(Leniency.NESTED_WINDOW)) {
      forbid(Rule.NESTED_WINDOW, Role.WINDOW, call, pass);
    }
  }

  private static void forbid(Rule rule, Role role, Term call, Pass pass) {
    for (Term operand : call.operands) {
      for (Term inner : operand.find(role)) {
        if (inner.role != Role.ALIAS || !pass.allows(Leniency.NESTING_BY_ALIAS)) {
          report(rule, inner, "inside " + describe(call), STAGE_IT, pass);
        }
      }
    }
  }

  private static void report(Rule rule, Term term, String where, String advice, Pass pass) {
    boolean window = rule == Rule.MISPLACED_WINDOW || rule == Rule.NESTED_WINDOW;
    String subject =
        term.role == Role.ALIAS
            ? "'"
                + term.label
                + "' holds "
                + (window ? "a window function" : "an aggregate")
                + ", so it"
            : describe(term);
    String message = subject + " cannot stand " + where;
    pass.report(Diagnostic.error(rule.code(), message).note(advice), term.node);
  }

  private static String describe(Term call) {
    String kind = call.role == Role.WINDOW ? "the window function " : "the aggregate ";
    return kind + ((FunctionCall) call.node).name() + "()";
  }
}
