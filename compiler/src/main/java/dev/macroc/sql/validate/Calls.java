package dev.macroc.sql.validate;

import com.google.common.collect.Lists;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Leniency;
import dev.macroc.dialect.Vocabulary.Kind;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;

/** Reads a call of a function, with its aggregate and window clauses. */
final class Calls {
  private final Scope scope;
  private final Pass pass;
  private final Expressions expressions;

  Calls(Scope scope, Expressions expressions) {
    this.scope = scope;
    this.pass = scope.pass;
    this.expressions = expressions;
  }

  Term bind(FunctionCall call) {
    FunctionCall.Clauses clauses = call.clauses();
    Kind kind = call.identifier().isSimple() ? pass.vocabulary.kind(call.name()) : Kind.UNKNOWN;
    Role role = role(kind, clauses);
    int depth = role == Role.AGGREGATE || role == Role.OPAQUE ? 1 : 0;
    pass.aggregateDepth += depth;
    List<Term> arguments = expressions.bindAll(call.getOperandList());
    List<Term> operands = new ArrayList<>(arguments);
    List<Term> order = sortKeys(clauses.orderBy());
    operands.addAll(order);
    operands.addAll(sortKeys(clauses.withinGroup()));
    if (clauses.filter() != null) {
      operands.add(expressions.bind(clauses.filter()));
      new TypeChecks(pass).condition(operands.get(operands.size() - 1));
    }
    pass.aggregateDepth -= depth;
    if (clauses.over() != null) {
      operands.addAll(scope.windows.bind(call, clauses.over(), kind, expressions));
    }
    checkClauses(call, kind);
    checkDistinctOrder(call, arguments, order);
    Type type = type(call, kind, arguments);
    Object label = List.of(call.name(), clauses.distinct());
    Term term = new Term(role, call, label, operands, type);
    List<Scope> outer = role == Role.AGGREGATE ? outerQueries() : List.of();
    if (!outer.isEmpty()
        && !term.has(Role.COLUMN)
        && (term.has(Role.OUTER) || term.has(Role.UNSURE))) {
      checkOuterAggregate(term, outer);
      return Term.leaf(Role.UNSURE, call, label, type);
    }
    Placement.checkNesting(term, pass);
    return term;
  }

  private List<Term> sortKeys(List<SqlNode> keys) {
    return expressions.bindAll(Lists.transform(keys, Ordering::bare));
  }

  private static Role role(Kind kind, FunctionCall.Clauses clauses) {
    if (clauses.over() != null) {
      return Role.WINDOW;
    }
    return switch (kind) {
      case SCALAR, GENERATOR -> Role.SCALAR;
      case COLUMNS -> Role.COLUMNS;
      case AGGREGATE -> Role.AGGREGATE;
      case WINDOW, ORDERED_WINDOW, UNKNOWN ->
          clauses.withinGroup().isEmpty() ? Role.OPAQUE : Role.AGGREGATE;
    };
  }

  private List<Scope> outerQueries() {
    return scope.levels().stream()
        .skip(1)
        .filter(level -> !level.sources.list().isEmpty())
        .toList();
  }

  /**
   * An aggregate of nothing but an outer query's columns belongs to that query. It is how {@code
   * where at > (select max(at) from this)} fails when that table has no such column.
   */
  private void checkOuterAggregate(Term aggregate, List<Scope> outer) {
    if (!aggregate.has(Role.UNSURE)
        && !pass.allows(Leniency.LOCAL_AGGREGATE)
        && outer.stream().allMatch(level -> level.clause == Clause.WHERE)) {
      String message =
          "this aggregate reads only the outer query's columns, so it cannot stand in its WHERE";
      pass.report(
          Diagnostic.error(Rule.MISPLACED_AGGREGATE.code(), message)
              .note("the subquery's own tables have no such column"),
          aggregate.node);
    }
  }

  private Type type(FunctionCall call, Kind kind, List<Term> arguments) {
    boolean plain =
        call.identifier().isSimple()
            && call.clauses().withinGroup().isEmpty()
            && arguments.stream()
                .noneMatch(
                    argument ->
                        argument.has(Role.COLUMNS)
                            || argument.node.getKind() == SqlKind.ARGUMENT_ASSIGNMENT);
    if (kind == Kind.AGGREGATE && arguments.size() == 1 && isBareStar(arguments.get(0))) {
      checkTakesStar(call);
    }
    return plain ? new TypeChecks(pass).call(call, call.name(), arguments) : Type.UNKNOWN;
  }

  private static boolean isBareStar(Term argument) {
    return argument.node instanceof Star star && star.qualifier() == null;
  }

  private void checkTakesStar(FunctionCall call) {
    if (List.of("sum", "avg", "min", "max").contains(call.name())
        && !pass.allows(Leniency.STAR_AS_ARGUMENTS)) {
      invalid(call, "cannot take *");
    }
  }

  private void checkClauses(FunctionCall call, Kind kind) {
    FunctionCall.Clauses clauses = call.clauses();
    boolean windowed = clauses.over() != null;
    if (kind == Kind.SCALAR && (windowed || clauses.distinct() || clauses.filter() != null)) {
      String clause = windowed ? "OVER" : clauses.distinct() ? "DISTINCT" : "FILTER";
      invalid(call, "is not an aggregate, so it cannot take " + clause);
    }
    boolean needsWindow = kind == Kind.WINDOW || kind == Kind.ORDERED_WINDOW;
    if (needsWindow && !windowed && clauses.withinGroup().isEmpty()) {
      invalid(call, "needs an OVER clause");
    }
    if (windowed && clauses.distinct() && !pass.allows(Leniency.DISTINCT_WINDOW)) {
      invalid(call, "cannot take both DISTINCT and OVER on " + pass.dialect);
    }
  }

  private void checkDistinctOrder(FunctionCall call, List<Term> arguments, List<Term> order) {
    if (!call.clauses().distinct() || order.isEmpty() || pass.allows(Leniency.EQUIVALENT_KEYS)) {
      return;
    }
    Identities identities = new Identities(scope.sources);
    List<Integer> given = arguments.stream().map(identities::of).toList();
    for (Term key : order) {
      if (key.has(Role.COLUMN) && !key.has(Role.UNSURE) && !given.contains(identities.of(key))) {
        pass.report(
            Rule.INVALID_KEY,
            key.node,
            "a DISTINCT aggregate can be ordered only by its arguments");
      }
    }
  }

  private void invalid(FunctionCall call, String problem) {
    pass.report(Rule.INVALID_CALL, call, call.name() + "() " + problem);
  }
}
