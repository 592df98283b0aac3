package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Sources.Match;
import dev.macroc.sql.validate.type.Type;
import dev.macroc.sql.validate.type.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlAsofJoin;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;

/** Reads a chain of joins from left to right. */
final class Joins {
  private final FromClause from;
  private final Pass pass;

  /** The tables before the last comma, which a JOIN after it does not have as its left side. */
  private final Sources earlier = new Sources();

  private final Scope around;
  private Sources left = new Sources();

  Joins(FromClause from, Scope lateral) {
    this.from = from;
    this.pass = lateral.pass;
    this.around = lateral.with(earlier);
  }

  Sources bind(SqlJoin chain) {
    Deque<SqlJoin> links = new ArrayDeque<>();
    SqlNode first = chain;
    while (first instanceof SqlJoin link) {
      links.push(link);
      first = link.getLeft();
    }
    left = from.bind(first, around);
    links.forEach(this::add);
    earlier.addAll(left);
    return earlier;
  }

  private void add(SqlJoin join) {
    JoinType type = join.getJoinType();
    if (type == JoinType.COMMA && !pass.allows(Leniency.COMMA_IS_JOIN)) {
      earlier.addAll(left);
      left = from.bind(join.getRight(), around);
      return;
    }
    Sources right = from.bind(join.getRight(), around.with(left));
    boolean filters = type == JoinType.LEFT_SEMI_JOIN || type == JoinType.LEFT_ANTI_JOIN;
    if (join.getCondition() instanceof SqlNodeList names) {
      merge(using(names, left, right, pass), right, filters);
    } else if (join.isNatural()) {
      merge(shared(right, join), right, filters);
    }
    Sources both = left;
    if (filters) {
      both = new Sources();
      both.addAll(left);
    }
    both.addAll(right);
    Expressions expressions = new Expressions(from.level(both, from.implicit(around)));
    if (!(join.getCondition() instanceof SqlNodeList)) {
      expressions.condition(join.getCondition(), Clause.ON);
    }
    if (join instanceof SqlAsofJoin asof) {
      expressions.condition(asof.getMatchCondition(), Clause.ON);
    }
  }

  private void merge(List<String> keys, Sources right, boolean filters) {
    if (!filters) {
      keys.forEach(key -> left.merge(key, right));
      if (!pass.allows(Leniency.USING_KEY_STAYS)) {
        left.lead(keys);
      }
    }
  }

  /** Checks the names of USING against both sides, and gives their keys. */
  static List<String> using(List<SqlNode> names, Sources left, Sources right, Pass pass) {
    List<String> keys = new ArrayList<>();
    for (SqlNode node : names) {
      SqlIdentifier name = (SqlIdentifier) node;
      Type a = keyType(name, left, "left", pass);
      Type b = keyType(name, right, "right", pass);
      if (pass.rules.refuses(Use.EQUALITY, a, b)) {
        new TypeChecks(pass).report(name, "compare " + a + " with " + b);
      }
      keys.add(pass.key(name));
    }
    return keys;
  }

  private static Type keyType(SqlIdentifier name, Sources side, String which, Pass pass) {
    String key = pass.key(name);
    List<Match> found = side.find(key);
    String where = " on the " + which + " of this join";
    if (found.isEmpty() && side.find("").isEmpty()) {
      pass.reportMissing(name, pass.stored(name, 0), where, side.columns());
    } else if (found.size() > 1
        && !side.isJoinKey(key)
        && !pass.allows(Leniency.REPEATED_USING_KEY)) {
      String message = "the column '" + pass.stored(name, 0) + "' is ambiguous" + where;
      pass.report(Rule.AMBIGUOUS_COLUMN, name, message);
    }
    return found.size() == 1 ? found.get(0).column().type() : Type.UNKNOWN;
  }

  private List<String> shared(Sources right, SqlJoin join) {
    List<String> keys =
        left.all().stream()
            .map(match -> match.column().key())
            .filter(key -> !right.find(key).isEmpty())
            .distinct()
            .toList();
    boolean complete = left.coverage().and(right.coverage()) == Coverage.COMPLETE;
    if (keys.isEmpty() && complete && !pass.allows(Leniency.EMPTY_NATURAL_JOIN)) {
      pass.report(
          Rule.UNKNOWN_COLUMN, join.getRight(), "the sides of this NATURAL JOIN share no column");
    }
    return keys;
  }
}
