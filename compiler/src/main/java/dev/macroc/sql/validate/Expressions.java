package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Operators;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.tree.TypeName;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import dev.macroc.sql.validate.type.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.sql.SqlBasicCall;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLambda;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Turns the expressions of one scope into terms, resolving their names and typing them. */
final class Expressions {
  /** The label of the literal NULL, which a missing ELSE is. */
  private static final Object NULL = List.of(SqlTypeName.NULL, "null");

  private final Scope scope;
  private final Pass pass;
  private final TypeChecks checks;

  Expressions(Scope scope) {
    this.scope = scope;
    this.pass = scope.pass;
    this.checks = new TypeChecks(pass);
  }

  /** Reads a whole expression of {@code clause}. */
  Term bind(SqlNode node, Clause clause) {
    scope.clause = clause;
    Term term = bind(node);
    Placement.check(term, clause, pass);
    return term;
  }

  /** Reads a clause that must be true or false. The list is empty if there is no such clause. */
  List<Term> condition(@Nullable SqlNode node, Clause clause) {
    if (node == null) {
      return List.of();
    }
    Term term = bind(node, clause);
    checks.condition(term);
    return List.of(term);
  }

  List<Term> bindAll(List<? extends @Nullable SqlNode> nodes) {
    List<Term> terms = new ArrayList<>(nodes.size());
    for (SqlNode node : nodes) {
      if (node != null) {
        terms.add(bind(node));
      }
    }
    return terms;
  }

  Term bind(SqlNode node) {
    if (node instanceof SqlIdentifier name) {
      return Resolver.resolve(name, scope);
    } else if (node instanceof SqlLiteral literal) {
      return Term.leaf(Role.CONSTANT, node, literalLabel(literal), pass.types.of(literal));
    } else if (node instanceof FunctionCall call) {
      return new Calls(scope, this).bind(call);
    } else if (node instanceof SqlCase choice) {
      return choice(choice);
    } else if (node instanceof SqlLambda lambda) {
      return lambda(lambda);
    } else if (node instanceof SqlNodeList list) {
      return new Term(Role.SCALAR, node, "list", bindAll(list), Type.UNKNOWN);
    } else if (node instanceof TypeName name) {
      Type type = checks.named(name);
      return Term.leaf(Role.CONSTANT, node, type, type);
    } else if (node instanceof SqlIntervalQualifier part) {
      return Term.leaf(Role.CONSTANT, node, "part " + part.timeFrameName, pass.types.datePart());
    } else if (node instanceof Star || !(node instanceof SqlCall call)) {
      return Term.leaf(Role.CONSTANT, node, "*", Type.UNKNOWN);
    } else {
      return Queries.isQuery(call) ? subquery(call, call, 1) : operation(call);
    }
  }

  private static Object literalLabel(SqlLiteral literal) {
    Object value = Objects.requireNonNullElse(literal.getValue(), "null");
    return List.of(literal.getTypeName(), value);
  }

  private Term operation(SqlCall call) {
    SqlNode first = call.operandCount() == 0 ? call : call.operand(0);
    return switch (call.getKind()) {
      case EXISTS -> typed(subquery(call, first, -1), pass.types.bool());
      case SCALAR_QUERY -> subquery(call, first, 1);
      case ARRAY_QUERY_CONSTRUCTOR -> typed(subquery(call, first, -1), Type.UNKNOWN);
      default -> chain(call);
    };
  }

  /** Walks down the left of {@code a || b || c} in a loop, since such chains can be very long. */
  private Term chain(SqlCall call) {
    Deque<SqlCall> links = new ArrayDeque<>();
    SqlNode left = call;
    while (left instanceof SqlBasicCall link
        && link.operandCount() == 2
        && !Queries.isQuery(link)) {
      links.push(link);
      left = link.operand(0);
    }
    if (links.isEmpty()) {
      return apply(call, bindAll(call.getOperandList()));
    }
    Term term = bind(left);
    for (SqlCall link : links) {
      term = apply(link, List.of(term, rightOperand(link, term)));
    }
    return term;
  }

  /** A subquery on the right of a comparison needs as many columns as the left has values. */
  private Term rightOperand(SqlCall call, Term left) {
    SqlNode right = call.operand(1);
    SqlKind kind = right.getKind();
    boolean quantified = kind == SqlKind.SOME || kind == SqlKind.ALL;
    SqlNode query =
        quantified || kind == SqlKind.SCALAR_QUERY ? ((SqlCall) right).operand(0) : right;
    if (!Queries.isQuery(query)) {
      return bind(right);
    }
    return subquery(right, query, left.node.getKind() == SqlKind.ROW ? left.operands.size() : 1);
  }

  private Term apply(SqlCall call, List<Term> operands) {
    Type type = checks.operation(call, operands);
    boolean variable = call.getOperator().equals(Operators.VARIABLE);
    Role role = variable ? Role.UNSURE : Role.SCALAR;
    return new Term(role, call, call.getOperator().getName(), operands, type);
  }

  /** {@code width} is the number of columns wanted, or negative if any will do. */
  private Term subquery(SqlNode at, SqlNode query, int width) {
    int before = scope.correlated.size();
    Columns columns = Queries.bind(query, scope);
    boolean counted = width > 0 && columns.isComplete();
    boolean struct =
        width > 1
            && columns.size() == 1
            && pass.allows(Leniency.STRUCT_FIELDS)
            && columns.list().get(0).type().calcite() == null;
    if (counted && columns.size() != width && !struct) {
      String has = Pass.count(columns.size(), "column");
      pass.report(Rule.COLUMN_COUNT, at, "the subquery gives " + has + " in place of " + width);
    }
    boolean single = counted && width == 1 && columns.size() == 1;
    Type type = single ? columns.list().get(0).type().settled() : Type.UNKNOWN;
    List<Term> used = List.copyOf(scope.correlated.subList(before, scope.correlated.size()));
    return new Term(Role.SUBQUERY, at, "subquery", used, type);
  }

  private static Term typed(Term term, Type type) {
    return new Term(term.role, term.node, term.label, term.operands, type);
  }

  private Term choice(SqlCase choice) {
    List<Term> operands = new ArrayList<>();
    SqlNode operand = choice.getValueOperand();
    Term value = operand == null ? null : bind(operand);
    for (Term when : bindAll(choice.getWhenOperands())) {
      if (value == null) {
        checks.condition(when);
      } else {
        checks.compare(Use.EQUALITY, value, when);
      }
      operands.add(when);
    }
    List<Term> results = bindAll(choice.getThenOperands());
    SqlNode otherwise = choice.getElseOperand();
    results.add(
        otherwise == null
            ? Term.leaf(Role.CONSTANT, choice, NULL, pass.types.nullLiteral())
            : bind(otherwise));
    checks.mix(results, "CASE");
    operands.addAll(results);
    if (value != null) {
      operands.add(value);
    }
    return new Term(Role.SCALAR, choice, "CASE", operands, pass.types.common(Term.types(results)));
  }

  private Term lambda(SqlLambda lambda) {
    int before = scope.parameters.size();
    for (SqlNode parameter : lambda.getParameters()) {
      scope.parameters.add(pass.key((SqlIdentifier) parameter));
    }
    Term body = bind(lambda.getExpression());
    scope.parameters.subList(before, scope.parameters.size()).clear();
    return new Term(Role.SCALAR, lambda, "lambda", List.of(body), Type.UNKNOWN);
  }
}
