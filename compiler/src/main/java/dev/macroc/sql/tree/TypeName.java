package dev.macroc.sql.tree;

import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.parser.SqlParserPos;

/** A type in a cast or a column definition. It has no operands. */
public final class TypeName extends SqlCall {
  private final String name;
  private final List<String> parameters;
  private final String text;

  public TypeName(SqlParserPos position, String name, List<String> parameters, String text) {
    super(position);
    this.name = name;
    this.parameters = List.copyOf(parameters);
    this.text = text;
  }

  /**
   * The words of the type in lower case, without parameters: "numeric", "double precision",
   * "timestamp with time zone", "struct". Every kind of array is "array".
   */
  public String name() {
    return name;
  }

  /** The length, or the precision and scale, as written. */
  public List<String> parameters() {
    return parameters;
  }

  /** The whole type as written. */
  public String text() {
    return text;
  }

  @Override
  public SqlOperator getOperator() {
    return Operators.other(text);
  }

  @Override
  public List<SqlNode> getOperandList() {
    return List.of();
  }
}
