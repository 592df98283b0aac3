package dev.macroc.sql.tree;

import java.util.List;
import java.util.Locale;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/**
 * A call of any function, with its aggregate and window clauses. Functions with a syntax of their
 * own keep their name and have their arguments in the order written: {@code extract(year from d)}
 * has a date part and {@code d}, and {@code current_date} has none. {@code trim(leading 'x' from
 * s)} is {@code ltrim(s, 'x')}, and DuckDB's {@code f(x).upper()} is {@code upper(f(x))}.
 */
public final class FunctionCall extends SqlCall {
  /**
   * The clauses of an aggregate or window function.
   *
   * @param orderBy the ORDER BY among the arguments
   * @param withinGroup the ORDER BY of WITHIN GROUP
   * @param over a {@code SqlWindow}, or the {@code SqlIdentifier} of a named one
   * @param others the keywords of any further clause, such as "IGNORE NULLS" or "LIMIT"
   */
  public record Clauses(
      boolean distinct,
      List<SqlNode> orderBy,
      List<SqlNode> withinGroup,
      @Nullable SqlNode filter,
      @Nullable SqlNode over,
      List<String> others) {
    public static final Clauses NONE =
        new Clauses(false, List.of(), List.of(), null, null, List.of());
  }

  private final SqlIdentifier identifier;
  private final String name;
  private final List<SqlNode> arguments;
  private final Clauses clauses;

  public FunctionCall(
      SqlParserPos position, SqlIdentifier identifier, List<SqlNode> arguments, Clauses clauses) {
    super(position);
    this.identifier = identifier;
    this.name = identifier.names.get(identifier.names.size() - 1).toLowerCase(Locale.ROOT);
    this.arguments = List.copyOf(arguments);
    this.clauses = clauses;
  }

  /** The name as written, with any schema, or on DuckDB the column of {@code name.upper()}. */
  public SqlIdentifier identifier() {
    return identifier;
  }

  /** The last part of the name, in lower case. */
  public String name() {
    return name;
  }

  public Clauses clauses() {
    return clauses;
  }

  @Override
  public SqlKind getKind() {
    return SqlKind.OTHER_FUNCTION;
  }

  @Override
  public SqlOperator getOperator() {
    return Operators.of(name, SqlKind.OTHER_FUNCTION);
  }

  /** The arguments, without the {@link #clauses}. */
  @Override
  public List<SqlNode> getOperandList() {
    return arguments;
  }
}
