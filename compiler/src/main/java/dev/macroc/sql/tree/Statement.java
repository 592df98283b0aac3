package dev.macroc.sql.tree;

import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** One statement. A {@code target} is a table's name, or a call of {@code AS(name, alias)}. */
public sealed interface Statement {
  record Query(SqlNode query) implements Statement {}

  /** Common table expressions ({@code SqlWithItem}s) before a statement that changes rows. */
  record With(SqlNodeList items, Statement body) implements Statement {}

  /**
   * An INSERT.
   *
   * @param columns empty when none are listed
   * @param source null for DEFAULT VALUES
   * @param positional false when BY NAME or a PARTITION clause decides where the values go
   */
  record Insert(
      SqlNode target, List<SqlIdentifier> columns, @Nullable SqlNode source, boolean positional)
      implements Statement {}

  record Update(
      SqlNode target, List<Assignment> assignments, @Nullable SqlNode from, @Nullable SqlNode where)
      implements Statement {}

  record Delete(SqlNode target, @Nullable SqlNode using, @Nullable SqlNode where)
      implements Statement {}

  /** A MERGE, whose {@code on} is a condition, or the {@code SqlNodeList} of DuckDB's USING. */
  record Merge(SqlNode target, SqlNode source, SqlNode on, List<MergeClause> clauses)
      implements Statement {}

  /**
   * CREATE TABLE or VIEW. Options such as partitioning are passed over.
   *
   * @param like the table of LIKE, CLONE or COPY
   */
  record Create(
      RelationKind kind,
      SqlIdentifier name,
      boolean orReplace,
      boolean temporary,
      boolean ifNotExists,
      List<ColumnDefinition> columns,
      @Nullable SqlNode query,
      @Nullable SqlIdentifier like)
      implements Statement {}

  /** ALTER TABLE or VIEW, with those of its actions that change a name or a column. */
  record Alter(SqlIdentifier name, List<Alteration> alterations) implements Statement {}

  record Drop(RelationKind kind, List<SqlIdentifier> names, boolean ifExists, boolean cascade)
      implements Statement {}

  /** A statement of which only the first word, given in lower case, and the brackets are read. */
  record Opaque(String keyword) implements Statement {}

  enum RelationKind {
    TABLE,
    VIEW,
    MATERIALIZED_VIEW
  }

  /** {@code column = value}, or {@code (a, b) = row}. */
  record Assignment(List<SqlIdentifier> columns, SqlNode value) {}

  /** A column of CREATE or ADD COLUMN. Those of a view have no type. */
  record ColumnDefinition(SqlIdentifier name, @Nullable TypeName type) {}

  /**
   * One WHEN of a MERGE. {@code UPDATE SET *}, {@code INSERT *}, {@code INSERT ROW} and {@code
   * INSERT BY NAME} have no assignments, columns or values.
   *
   * @param values the ROW of an INSERT
   */
  record MergeClause(
      SqlParserPos position,
      Match match,
      @Nullable SqlNode condition,
      Action action,
      List<Assignment> assignments,
      List<SqlIdentifier> columns,
      @Nullable SqlCall values) {
    public enum Match {
      MATCHED,
      NOT_MATCHED,
      NOT_MATCHED_BY_SOURCE
    }

    public enum Action {
      UPDATE,
      DELETE,
      INSERT,
      NOTHING
    }
  }

  /** One action of an ALTER. */
  sealed interface Alteration {
    record RenameTo(SqlIdentifier name) implements Alteration {}

    record SwapWith(SqlIdentifier name) implements Alteration {}

    record AddColumn(ColumnDefinition column) implements Alteration {}

    record DropColumn(SqlIdentifier column) implements Alteration {}

    record RenameColumn(SqlIdentifier column, SqlIdentifier name) implements Alteration {}

    record ChangeType(SqlIdentifier column, TypeName type) implements Alteration {}
  }
}
