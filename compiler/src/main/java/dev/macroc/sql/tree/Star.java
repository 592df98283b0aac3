package dev.macroc.sql.tree;

import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Any {@code *} that stands for columns, in a select list or as in {@code count(*)}. */
public final class Star extends SqlCall {
  private static final SqlOperator OPERATOR = Operators.other("STAR");

  /**
   * What follows the star.
   *
   * @param except the columns of EXCEPT or EXCLUDE
   * @param replace calls of {@code AS(expression, column)}
   * @param rename calls of {@code AS(column, new name)}
   * @param filtered whether a pattern, as in {@code * ILIKE '%id'}, picks among the columns
   */
  public record Modifiers(
      List<SqlIdentifier> except, List<SqlCall> replace, List<SqlCall> rename, boolean filtered) {
    public static final Modifiers NONE = new Modifiers(List.of(), List.of(), List.of(), false);
  }

  private final @Nullable SqlNode qualifier;
  private final Modifiers modifiers;

  public Star(SqlParserPos position, @Nullable SqlNode qualifier, Modifiers modifiers) {
    super(position);
    this.qualifier = qualifier;
    this.modifiers = modifiers;
  }

  /** What stands before {@code .*}: the name of a table or struct, or any struct expression. */
  public @Nullable SqlNode qualifier() {
    return qualifier;
  }

  public Modifiers modifiers() {
    return modifiers;
  }

  @Override
  public SqlOperator getOperator() {
    return OPERATOR;
  }

  @Override
  public List<SqlNode> getOperandList() {
    return List.of();
  }
}
