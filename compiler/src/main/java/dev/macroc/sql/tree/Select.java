package dev.macroc.sql.tree;

import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;

/** A SELECT with the clauses that Calcite's lacks. Its ORDER BY and LIMIT lie outside it. */
public final class Select extends SqlSelect {
  /** A clause or modifier that takes no part in resolving names. */
  public enum Trait {
    GROUP_BY_ALL,
    /** BigQuery's SELECT AS STRUCT and AS VALUE: the result is one value, not a row of columns. */
    AS_VALUE,
    /** CONNECT BY, which also brings pseudo-columns such as LEVEL into scope. */
    HIERARCHICAL,
    SAMPLED,
    /** Spark's CLUSTER BY, DISTRIBUTE BY and SORT BY. */
    DISTRIBUTED
  }

  private final List<SqlNode> distinctOn;
  private final Set<Trait> traits;

  /** Takes over the clauses of {@code standard}. */
  public Select(SqlSelect standard, List<SqlNode> distinctOn, Set<Trait> traits) {
    super(
        standard.getParserPosition(),
        (SqlNodeList) standard.getOperandList().get(0),
        standard.getSelectList(),
        standard.getFrom(),
        standard.getWhere(),
        standard.getGroup(),
        standard.getHaving(),
        standard.getWindowList(),
        standard.getQualify(),
        null,
        null,
        null,
        null);
    this.distinctOn = List.copyOf(distinctOn);
    this.traits = Set.copyOf(traits);
  }

  /** The keys of DISTINCT ON. With any, {@link #isDistinct} is false. */
  public List<SqlNode> distinctOn() {
    return distinctOn;
  }

  public Set<Trait> traits() {
    return traits;
  }
}
