package dev.macroc.sql.validate;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.Statement;
import dev.macroc.sql.tree.Statement.Alteration;
import dev.macroc.sql.tree.Statement.ColumnDefinition;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlNode;

/** Checks a statement of any kind, and keeps track of the tables that it makes or changes. */
final class Statements {
  private Statements() {}

  /** The statement's columns if it is a query, and otherwise open ones. */
  static Columns check(Statement statement, Scope scope) {
    if (statement instanceof Statement.Query query) {
      return Queries.bind(query.query(), scope);
    } else if (statement instanceof Statement.With with) {
      return CommonTables.within(with.items(), scope, inner -> check(with.body(), inner));
    } else if (statement instanceof Statement.Insert insert) {
      new Changes(insert.target(), scope).insert(insert);
    } else if (statement instanceof Statement.Update update) {
      new Changes(update.target(), scope).update(update);
    } else if (statement instanceof Statement.Delete delete) {
      new Changes(delete.target(), scope).delete(delete);
    } else if (statement instanceof Statement.Merge merge) {
      new Changes(merge.target(), scope).merge(merge);
    } else if (statement instanceof Statement.Create create) {
      Columns columns = created(create, scope);
      scope.pass.catalog.define(create.name(), create.ifNotExists() ? Columns.OPEN : columns);
    } else if (statement instanceof Statement.Alter alter) {
      altered(alter, scope.pass.catalog);
    }
    return Columns.OPEN;
  }

  private static Columns created(Statement.Create create, Scope scope) {
    Pass pass = scope.pass;
    List<Column> declared = create.columns().stream().map(each -> declared(each, pass)).toList();
    if (create.query() == null) {
      Columns columns = new Columns(declared, Coverage.COMPLETE);
      checkStorable(columns, pass);
      return declared.isEmpty() || create.like() != null ? Columns.OPEN : columns;
    }
    List<SqlNode> names = create.columns().stream().<SqlNode>map(ColumnDefinition::name).toList();
    Columns selected = Queries.bind(create.query(), scope);
    FromClause.checkNames(names, selected, pass);
    Columns columns = selected.renamed(names, pass);
    checkStorable(columns, pass);
    return (names.isEmpty() ? columns : columns.untyped()).asTable(pass);
  }

  private static Column declared(ColumnDefinition definition, Pass pass) {
    Type type =
        definition.type() == null ? Type.UNKNOWN : pass.types.named(definition.type().text());
    return pass.column(definition.name(), type);
  }

  private static void altered(Statement.Alter alter, Catalog catalog) {
    catalog.define(alter.name(), Columns.OPEN);
    for (Alteration alteration : alter.alterations()) {
      if (alteration instanceof Alteration.RenameTo rename) {
        catalog.define(rename.name(), Columns.OPEN);
      } else if (alteration instanceof Alteration.SwapWith swap) {
        catalog.define(swap.name(), Columns.OPEN);
      }
    }
  }

  /** Checks that a table or view can have these columns. */
  static void checkStorable(Columns columns, Pass pass) {
    Set<String> seen = new HashSet<>();
    for (Column column : columns.list()) {
      SqlNode at = column.origin();
      if (at == null) {
        continue;
      }
      if (!column.isNamed()) {
        if (pass.dialect == Dialect.BIGQUERY) {
          pass.report(Rule.UNNAMED_COLUMN, at, "bigquery cannot store a column that has no name");
        }
      } else if (!seen.add(column.key()) && !pass.allows(Leniency.REPEATED_COLUMN)) {
        String message = "a table or view cannot have two columns called '" + column.name() + "'";
        pass.report(Rule.DUPLICATE_NAME, at, message);
      }
    }
  }
}
