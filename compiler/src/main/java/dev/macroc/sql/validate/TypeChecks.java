package dev.macroc.sql.validate;

import static java.util.stream.Collectors.joining;

import dev.macroc.dialect.Vocabulary;
import dev.macroc.sql.tree.TypeName;
import dev.macroc.sql.validate.type.Type;
import dev.macroc.sql.validate.type.Use;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;

/** Gives operators and functions their types, and reports the operands that a dialect refuses. */
final class TypeChecks {
  private final Pass pass;

  TypeChecks(Pass pass) {
    this.pass = pass;
  }

  Type operation(SqlCall call, List<Term> operands) {
    switch (call.getKind()) {
      case AND, OR, NOT, IS_TRUE, IS_NOT_TRUE, IS_FALSE, IS_NOT_FALSE ->
          operands.forEach(this::condition);
      case EQUALS, NOT_EQUALS, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM ->
          compare(Use.EQUALITY, operands.get(0), operands.get(1));
      case LESS_THAN, LESS_THAN_OR_EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL, BETWEEN ->
          operands.stream().skip(1).forEach(each -> compare(Use.ORDERING, operands.get(0), each));
      case IN -> membership(operands.get(0), operands.get(1));
      case IS_NULL, IS_NOT_NULL -> {}
      case LIKE -> operator(call, operands);
      case CAST -> {
        return cast(call, operands.get(0).type, operands.get(1).type);
      }
      case SAFE_CAST -> {
        return operands.get(1).type;
      }
      case INTERVAL -> {
        return pass.types.interval();
      }
      default -> {
        return operator(call, operands);
      }
    }
    return pass.types.bool();
  }

  private Type operator(SqlCall call, List<Term> operands) {
    return call(call, call.getOperator().getName().toLowerCase(Locale.ROOT), operands);
  }

  /** A type that is not known may be the user's own, unless it is a name from another warehouse. */
  Type named(TypeName name) {
    if (Vocabulary.words(pass.vocabulary.entry("names", "foreign-types")).contains(name.name())) {
      pass.report(
          Rule.UNKNOWN_TYPE, name, pass.dialect + " has no type called '" + name.name() + "'");
      return Type.UNKNOWN;
    }
    return pass.types.named(name.text());
  }

  private Type cast(SqlNode at, Type from, Type to) {
    if (pass.rules.refuses(Use.CAST, to, from)) {
      report(at, "cast " + from + " to " + to);
    }
    return to;
  }

  /** The type of a call of the function or operator {@code name}. */
  Type call(SqlNode at, String name, List<Term> arguments) {
    List<Type> types = Term.types(arguments);
    if (pass.rules.refuses(name, types)) {
      String given = types.stream().map(Type::toString).collect(joining(", ", "(", ")"));
      report(at, "apply " + name + " to " + (types.isEmpty() ? "no arguments" : given));
      return Type.UNKNOWN;
    }
    if (pass.rules.mixesArguments(name)) {
      mix(arguments, name + "()");
    } else if (name.equals("nullif") && arguments.size() == 2) {
      compare(Use.EQUALITY, arguments.get(0), arguments.get(1));
    }
    return pass.rules.result(name, types);
  }

  void condition(Term term) {
    if (pass.rules.refuses(Use.CONDITION, pass.types.bool(), term.type)) {
      report(term.node, "use " + term.type + " as a condition");
    }
  }

  void compare(Use use, Term left, Term right) {
    if (left.node.getKind() == SqlKind.ROW && right.node.getKind() == SqlKind.ROW) {
      compareRows(use, left, right);
    } else if (pass.rules.refuses(isJoined(right) ? Use.ORDERING : use, left.type, right.type)) {
      report(right.node, "compare " + left.type + " with " + right.type);
    }
  }

  /** DuckDB joins the rows of IN or ANY, and for that casts no more than it does to order. */
  private static boolean isJoined(Term term) {
    return term.role == Term.Role.SUBQUERY && term.node.getKind() != SqlKind.SCALAR_QUERY;
  }

  private void compareRows(Use use, Term left, Term right) {
    if (left.operands.size() != right.operands.size()) {
      String values = Pass.count(right.operands.size(), "value");
      String message = "the row has " + values + " in place of " + left.operands.size();
      pass.report(Rule.COLUMN_COUNT, right.node, message);
      return;
    }
    for (int i = 0; i < left.operands.size(); i++) {
      compare(use, left.operands.get(i), right.operands.get(i));
    }
  }

  private void membership(Term value, Term among) {
    if (among.node instanceof SqlNodeList) {
      among.operands.forEach(item -> compare(Use.EQUALITY, value, item));
    } else {
      compare(Use.EQUALITY, value, among);
    }
  }

  /** Checks that the values can have one type between them. */
  void mix(List<Term> values, String where) {
    Set<Type> firm = new LinkedHashSet<>();
    for (Term value : values) {
      if (value.type.literal() == null) {
        firm.add(value.type);
      }
    }
    for (Term value : values) {
      for (Type other : firm) {
        if (value.type.literal() == null && other.equals(value.type)) {
          break;
        }
        if (pass.rules.refuses(Use.MIXING, other, value.type)) {
          report(value.node, "mix " + other + " and " + value.type + " in " + where);
          return;
        }
      }
    }
  }

  void assign(Column column, Type value, SqlNode at) {
    if (pass.rules.refuses(Use.ASSIGNMENT, column.type(), value)) {
      report(at, "store " + value + " in '" + column.name() + "', which is " + column.type());
    }
  }

  void report(SqlNode at, String action) {
    pass.report(Rule.TYPE_MISMATCH, at, pass.dialect + " cannot " + action);
  }
}
