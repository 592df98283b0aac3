package dev.macroc.sql.validate;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.validate.Term.Reference;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlCase;
import org.jspecify.annotations.Nullable;

/** The name that a warehouse gives to an item of a select list that has no alias. */
final class OutputNames {
  private OutputNames() {}

  static Column of(Term term, Pass pass) {
    if (pass.dialect == Dialect.DUCKDB
        && term.role == Role.COLUMN
        && term.label instanceof Reference column) {
      return new Column(column.name(), column.key(), term.type, term.node);
    }
    boolean operator =
        term.node instanceof SqlLiteral || SqlKind.BINARY_ARITHMETIC.contains(term.node.getKind());
    Column named =
        operator && pass.dialect == Dialect.POSTGRES
            ? pass.column("?column?", term.type)
            : named(term.node, term.type, pass);
    return named == null ? Column.unnamed(term.type, term.node) : named.from(term.node);
  }

  private static @Nullable Column named(SqlNode node, Type type, Pass pass) {
    if (node instanceof SqlIdentifier name) {
      return pass.column(name, type);
    }
    if (node.getKind() == SqlKind.DOT && pass.dialect != Dialect.SNOWFLAKE) {
      SqlNode field = ((SqlCall) node).operand(1);
      return field instanceof SqlCharStringLiteral text
          ? pass.column(text.getValueAs(String.class), type)
          : null;
    }
    return pass.dialect == Dialect.POSTGRES ? onPostgres(node, type, pass) : null;
  }

  /** Postgres looks through casts and CASE for a column or function to take the name from. */
  private static @Nullable Column onPostgres(SqlNode node, Type type, Pass pass) {
    if (node instanceof FunctionCall call) {
      return call.name().endsWith("trim") ? null : pass.column(call.name(), type);
    }
    SqlNode inner =
        switch (node.getKind()) {
          case CASE -> ((SqlCase) node).getElseOperand();
          case CAST, ITEM -> ((SqlCall) node).operand(0);
          default -> null;
        };
    return inner == null ? null : named(inner, type, pass);
  }
}
