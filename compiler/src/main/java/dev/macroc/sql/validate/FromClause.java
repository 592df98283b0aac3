package dev.macroc.sql.validate;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Leniency;
import dev.macroc.dialect.Vocabulary;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Operators;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlMatchRecognize;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlPivot;
import org.apache.calcite.sql.SqlUnpivot;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a FROM clause. */
final class FromClause {
  private final Scope outer;
  private final Pass pass;
  private final Set<String> aliases;

  /** {@code aliases} are the select list's names, where the dialect may let FROM use them. */
  FromClause(Scope outer, Set<String> aliases) {
    this.outer = outer;
    this.pass = outer.pass;
    this.aliases = aliases;
  }

  Sources bind(@Nullable SqlNode from) {
    if (from == null) {
      return new Sources();
    }
    Sources sources = bind(from, outer);
    checkAliases(sources);
    return sources;
  }

  /** {@code lateral} adds the tables before this one to the scope around the query. */
  Sources bind(SqlNode table, Scope lateral) {
    if (table instanceof SqlIdentifier name) {
      return Sources.of(named(name));
    } else if (table instanceof SqlJoin join) {
      return new Joins(this, lateral).bind(join);
    } else if (Queries.isQuery(table)) {
      return unnamed(Queries.bind(table, implicit(lateral)).asTable(pass));
    } else if (table instanceof SqlPivot pivot) {
      return reshaped(pivot.query, lateral, scope -> new Pivots(scope).pivot(pivot));
    } else if (table instanceof SqlUnpivot unpivot) {
      return reshaped(unpivot.query, lateral, scope -> new Pivots(scope).unpivot(unpivot));
    } else if (table instanceof SqlMatchRecognize match) {
      return reshaped(match.getTableRef(), lateral, scope -> Columns.OPEN);
    }
    SqlCall call = (SqlCall) table;
    return switch (call.getKind()) {
      case AS -> aliased(call, lateral);
      case LATERAL -> new FromClause(lateral, aliases).bind(call.operand(0), lateral);
      case TABLESAMPLE -> bind(call.operand(0), lateral);
      case COLLECTION_TABLE -> function(call.operand(0), lateral);
      default -> indexed(call, lateral);
    };
  }

  /** What a subquery or a join's condition sees besides its own tables. */
  Scope implicit(Scope lateral) {
    return pass.allows(Leniency.IMPLICIT_LATERAL) ? lateral : outer;
  }

  Scope level(Sources sources, Scope around) {
    Scope scope = around.with(sources);
    scope.laterAliases = aliases;
    return scope;
  }

  private Source named(SqlIdentifier name) {
    Optional<Columns> common = CommonTables.find(name, outer);
    if (common.isPresent()) {
      return new Source(pass, name, common.get(), null);
    }
    Optional<Columns> known = pass.catalog.find(name);
    if (known.isEmpty() && name.isSimple() && !isSystemTable(name)) {
      CommonTables.noteStray(name, outer);
    }
    return new Source(pass, name, known.orElse(Columns.OPEN), name);
  }

  private boolean isSystemTable(SqlIdentifier name) {
    return Vocabulary.words(pass.vocabulary.entry("names", "system-tables")).stream()
        .anyMatch(name.getSimple().toLowerCase(Locale.ROOT)::startsWith);
  }

  private Sources unnamed(Columns columns) {
    return Sources.of(new Source(pass, null, columns, null));
  }

  /** A table under PIVOT or the like, which some warehouses still let go by its name. */
  private Sources reshaped(SqlNode table, Scope lateral, Function<Scope, Columns> reshape) {
    Sources inner = bind(table, lateral);
    Columns columns = reshape.apply(level(inner, outer));
    return Sources.of(new Source(pass, inner.list().get(0).name, columns, null));
  }

  private Sources aliased(SqlCall as, Scope lateral) {
    SqlIdentifier alias = as.operand(1);
    List<SqlNode> names = as.getOperandList().subList(2, as.operandCount());
    Sources inner = bind(as.operand(0), lateral);
    Source first = inner.list().get(0);
    Columns columns =
        inner.list().size() == 1
            ? first.columns
            : new Columns(
                    inner.all().stream().map(Sources.Match::column).toList(), inner.starCoverage())
                .asTable(pass);
    if (isFunction(as.operand(0))) {
      columns = ofFunction(columns, alias, names);
    }
    checkNames(names, columns, pass);
    SqlIdentifier table = inner.list().size() == 1 ? first.table : null;
    return Sources.of(new Source(pass, alias, columns.renamed(names, pass), table));
  }

  private static boolean isFunction(SqlNode table) {
    return table.getKind() == SqlKind.LATERAL
        ? isFunction(((SqlCall) table).operand(0))
        : table.getKind() == SqlKind.COLLECTION_TABLE;
  }

  /** What an alias does to the columns of a table function. */
  private Columns ofFunction(Columns columns, SqlIdentifier alias, List<SqlNode> names) {
    if (pass.dialect == Dialect.SPARK && !names.isEmpty()) {
      return new Columns(columns.renamed(names, pass).list(), Coverage.COMPLETE);
    }
    if (names.isEmpty() && columns.isComplete() && columns.size() == 1) {
      Column named = pass.column(alias, Type.UNKNOWN);
      return pass.dialect == Dialect.POSTGRES
          ? new Columns(List.of(named), Coverage.COMPLETE)
          : Columns.OPEN;
    }
    return columns;
  }

  /** Checks the names of {@code t(a, b)}. */
  static void checkNames(List<SqlNode> names, Columns columns, Pass pass) {
    if (columns.isComplete() && names.size() > columns.size()) {
      String given = Pass.count(names.size(), "name") + " are given to ";
      SqlNode spare = names.get(columns.size());
      pass.report(Rule.COLUMN_COUNT, spare, given + Pass.count(columns.size(), "column"));
    }
  }

  private Sources function(SqlNode node, Scope lateral) {
    if (!(node instanceof FunctionCall call)) {
      return unnamed(Columns.OPEN);
    }
    String listed = pass.vocabulary.entry("tables", call.name());
    // The arguments of any other function may name tables, or be options such as header = true.
    if (!listed.isEmpty() || call.name().equals("unnest") || call.name().startsWith("explode")) {
      Expressions expressions = new Expressions(level(new Sources(), lateral));
      call.getOperandList().forEach(argument -> expressions.bind(argument, Clause.FROM));
    } else {
      CommonTables.useAll(lateral);
    }
    List<Column> columns = new ArrayList<>();
    Vocabulary.words(listed).forEach(word -> columns.add(pass.column(word, Type.UNKNOWN)));
    Coverage coverage = columns.isEmpty() ? Coverage.OPEN : Coverage.COMPLETE;
    // Only here is the function's name that of its table. Elsewhere two calls need no aliases.
    boolean named = pass.dialect == Dialect.POSTGRES || pass.dialect == Dialect.DUCKDB;
    SqlIdentifier name = named ? call.identifier() : null;
    return Sources.of(new Source(pass, name, new Columns(columns, coverage), null));
  }

  /** A table WITH ORDINALITY or WITH OFFSET. */
  private Sources indexed(SqlCall call, Scope lateral) {
    Sources sources = bind(call.operand(0), lateral);
    if (!call.getOperator().equals(Operators.WITH_OFFSET)) {
      return unnamed(Columns.OPEN);
    }
    sources.addAll(unnamed(Columns.OPEN));
    return sources;
  }

  private void checkAliases(Sources sources) {
    if (sources.list().size() < 2 || pass.allows(Leniency.REPEATED_TABLE_ALIAS)) {
      return;
    }
    Map<String, Source> seen = new HashMap<>();
    for (Source source : sources.list()) {
      Source first = source.name == null ? null : seen.putIfAbsent(source.key, source);
      if (first != null && source.name != null && !differBySchema(first, source)) {
        String message = "two tables of this FROM clause are called " + source;
        pass.report(Rule.DUPLICATE_NAME, source.name, message);
      }
    }
  }

  /** Two tables with no alias may have the same name in different schemas. */
  private static boolean differBySchema(Source a, Source b) {
    return a.name != null
        && b.name != null
        && (!a.name.isSimple() || !b.name.isSimple())
        && !a.name.names.equals(b.name.names);
  }
}
