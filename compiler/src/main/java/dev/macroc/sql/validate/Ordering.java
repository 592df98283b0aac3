package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.type.SqlTypeName;

/** The keys of ORDER BY, DISTINCT ON and GROUP BY, which may name or number a select item. */
final class Ordering {
  private final Scope scope;
  private final Pass pass;
  private final Expressions expressions;
  private final SelectList list;
  private final Identities identities;

  Ordering(Scope scope, Expressions expressions, SelectList list) {
    this.scope = scope;
    this.pass = scope.pass;
    this.expressions = expressions;
    this.list = list;
    this.identities = new Identities(scope.sources);
  }

  /** A sort key without DESC or NULLS FIRST. */
  static SqlNode bare(SqlNode key) {
    return switch (key.getKind()) {
      case DESCENDING, NULLS_FIRST, NULLS_LAST -> bare(((SqlCall) key).operand(0));
      default -> key;
    };
  }

  /** The index of the column that a literal key means, or -1 if it is none or is not known. */
  static int position(SqlLiteral key, Columns columns, Clause clause, Pass pass) {
    if (key instanceof SqlNumericLiteral number && number.isInteger()) {
      BigDecimal position = number.getValueAs(BigDecimal.class);
      boolean past = position.compareTo(BigDecimal.valueOf(columns.size())) > 0;
      if (position.signum() == 0 || (past && columns.isComplete())) {
        String has = columns.isComplete() ? ": there are " + columns.size() : "";
        pass.report(
            Rule.INVALID_KEY, key, clause + " " + position + " is not a column's number" + has);
      }
      return past || !columns.isComplete() ? -1 : position.intValue() - 1;
    }
    Leniency constant =
        clause == Clause.GROUP_BY ? Leniency.CONSTANT_GROUP_KEY : Leniency.CONSTANT_ORDER_KEY;
    if (key.getTypeName() != SqlTypeName.BOOLEAN && !pass.allows(constant)) {
      pass.report(
          Rule.INVALID_KEY,
          key,
          pass.dialect + " does not take this constant as a key of " + clause);
    }
    return -1;
  }

  List<Term> sortKeys(List<SqlNode> keys) {
    return keys.stream().map(key -> sortKey(bare(key))).toList();
  }

  /** An output column comes before an input column of the same name. */
  private Term sortKey(SqlNode key) {
    if (key instanceof SqlLiteral literal) {
      return numbered(literal, Clause.ORDER_BY);
    }
    List<Output> named = named(key);
    if (named.isEmpty()) {
      return expressions.bind(key, Clause.ORDER_BY);
    }
    boolean differ = named.stream().map(each -> identities.of(each.term())).distinct().count() > 1;
    boolean lenient =
        pass.allows(Leniency.ALIAS_BEFORE_COLUMN)
            || (pass.allows(Leniency.REPEATED_ALIAS) && named.stream().anyMatch(Output::aliased));
    if (differ && !lenient) {
      String name = named.get(0).column().name();
      pass.report(
          Rule.AMBIGUOUS_COLUMN, key, "several items of the select list are called '" + name + "'");
    }
    return Term.alias(key, named.get(0));
  }

  /** All that a key of GROUP BY may mean. An input column comes before an output column. */
  List<Term> groupKey(SqlNode key) {
    List<Term> meanings = new ArrayList<>();
    List<Output> named = named(key);
    if (key instanceof SqlLiteral literal) {
      meanings.add(numbered(literal, Clause.GROUP_BY));
    } else if (named.isEmpty()) {
      return List.of(expressions.bind(key, Clause.GROUP_BY));
    } else if (scope.sources.find(named.get(0).column().key()).isEmpty()) {
      named.forEach(output -> meanings.add(Term.alias(key, output)));
      if (scope.sources.coverage() != Coverage.COMPLETE) {
        return withInputColumn(key, named.get(0).column(), meanings);
      }
    } else {
      Term column = expressions.bind(key, Clause.GROUP_BY);
      if (column.role == Role.UNSURE) {
        named.forEach(output -> meanings.add(Term.alias(key, output)));
        return withInputColumn(key, named.get(0).column(), meanings);
      }
      return List.of(column);
    }
    meanings.forEach(meaning -> Placement.check(meaning, Clause.GROUP_BY, pass));
    return meanings;
  }

  private List<Term> withInputColumn(SqlNode key, Column output, List<Term> meanings) {
    Term.Reference input = new Term.Reference(null, output.key(), output.name());
    meanings.add(Term.leaf(Role.COLUMN, key, input, Type.UNKNOWN));
    for (Sources.Match match : scope.sources.find(output.key())) {
      meanings.add(Term.column(key, match.source(), match.column()));
    }
    return meanings;
  }

  private Term numbered(SqlLiteral key, Clause clause) {
    int index = position(key, list.columns(), clause, pass);
    if (index >= 0) {
      return Term.alias(key, list.outputs().get(index));
    }
    Role role = key instanceof SqlNumericLiteral ? Role.UNSURE : Role.CONSTANT;
    return Term.leaf(role, key, "constant", Type.UNKNOWN);
  }

  private List<Output> named(SqlNode key) {
    return key instanceof SqlIdentifier name && name.isSimple()
        ? scope.outputs.getOrDefault(pass.key(name), List.of())
        : List.of();
  }

  /** After DISTINCT only the selected values are left to order by. */
  void checkDistinct(List<Term> order) {
    if (order.isEmpty()
        || pass.allows(Leniency.ORDER_OUTSIDE_DISTINCT)
        || !list.columns().isComplete()
        || list.terms().stream().anyMatch(term -> term.has(Role.UNSURE))) {
      return;
    }
    Set<Integer> selected = numbers(list.terms());
    boolean exact = !pass.allows(Leniency.EQUIVALENT_KEYS);
    for (Term key : order) {
      boolean judged = exact ? !key.has(Role.UNSURE) : key.role == Role.COLUMN;
      if (judged && key.role != Role.CONSTANT && !selected.contains(identities.of(key))) {
        pass.report(
            Rule.INVALID_KEY, key.node, "SELECT DISTINCT can be ordered only by what it selects");
      }
    }
  }

  /** ORDER BY must have all the keys of DISTINCT ON before it has any other. */
  void checkDistinctOn(List<Term> distinctOn, List<Term> order) {
    if (distinctOn.isEmpty()
        || pass.allows(Leniency.ORDER_OUTSIDE_DISTINCT)
        || distinctOn.stream().anyMatch(key -> key.has(Role.UNSURE))) {
      return;
    }
    Set<Integer> keys = numbers(distinctOn);
    Set<Integer> pending = new HashSet<>(keys);
    for (Term key : order) {
      if (pending.isEmpty() || key.has(Role.UNSURE)) {
        return;
      } else if (!keys.contains(identities.of(key))) {
        pass.report(Rule.INVALID_KEY, key.node, "ORDER BY must start with the keys of DISTINCT ON");
        return;
      }
      pending.remove(identities.of(key));
    }
  }

  private Set<Integer> numbers(List<Term> terms) {
    Set<Integer> numbers = new HashSet<>();
    terms.forEach(term -> numbers.add(identities.of(term)));
    return numbers;
  }
}
