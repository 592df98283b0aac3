package dev.macroc.sql.parse;

import dev.macroc.sql.tree.Operators;
import org.apache.calcite.sql.SqlOperator;
import org.jspecify.annotations.Nullable;

/** What the grammar has read so far of one chain of set operators. */
final class SetOperation {
  /** The operator read last. */
  @Nullable SqlOperator operator;

  /** Whether some operator picks its columns in a way that the tree cannot say. */
  boolean opaque;

  /** Notes the next operator, and tells whether it differs from the one before. */
  boolean differsAfter(Token keyword, boolean all, boolean byName) {
    SqlOperator previous = operator;
    operator =
        switch (keyword.word) {
          case "intersect" -> all ? Operators.INTERSECT_ALL : Operators.INTERSECT;
          case "union" -> union(all, byName);
          default -> all ? Operators.EXCEPT_ALL : Operators.EXCEPT;
        };
    return previous != null && !previous.equals(operator);
  }

  private static SqlOperator union(boolean all, boolean byName) {
    if (byName) {
      return all ? Operators.UNION_ALL_BY_NAME : Operators.UNION_BY_NAME;
    }
    return all ? Operators.UNION_ALL : Operators.UNION;
  }
}
