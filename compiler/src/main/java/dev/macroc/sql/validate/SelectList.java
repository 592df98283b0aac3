package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.dialect.Vocabulary.Kind;
import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** The items of a select list, with every star expanded. */
final class SelectList {
  private final Scope scope;
  private final Pass pass;
  private final Expressions expressions;
  private final List<Output> outputs = new ArrayList<>();
  private final Columns columns;
  private Coverage coverage = Coverage.COMPLETE;

  SelectList(Select select, Scope scope, Expressions expressions) {
    this.scope = scope;
    this.pass = scope.pass;
    this.expressions = expressions;
    Set<String> later =
        pass.allows(Leniency.ALIAS_ANYWHERE) ? aliases(select, pass) : new HashSet<>();
    scope.laterAliases = later;
    for (SqlNode item : select.getSelectList()) {
      SqlIdentifier alias = alias(item);
      if (alias != null) {
        later.remove(pass.key(alias));
        addAliased((SqlCall) item, alias);
      } else if (item instanceof Star star) {
        Stars expanded = new Stars(star, scope, expressions);
        expanded.outputs().forEach(this::add);
        coverage = coverage.and(expanded.coverage());
      } else {
        addUnaliased(item);
      }
    }
    this.columns = new Columns(outputs.stream().map(Output::column).toList(), coverage);
  }

  /** The keys of the names that a select list defines with AS. */
  static Set<String> aliases(Select select, Pass pass) {
    Set<String> keys = new HashSet<>();
    for (SqlNode item : select.getSelectList()) {
      SqlIdentifier alias = alias(item);
      if (alias != null) {
        keys.add(pass.key(alias));
      }
    }
    return keys;
  }

  private static @Nullable SqlIdentifier alias(SqlNode item) {
    return item.getKind() == SqlKind.AS && ((SqlCall) item).operand(1) instanceof SqlIdentifier name
        ? name
        : null;
  }

  List<Output> outputs() {
    return outputs;
  }

  List<Term> terms() {
    return outputs.stream().map(Output::term).toList();
  }

  Columns columns() {
    return columns;
  }

  private void addAliased(SqlCall item, SqlIdentifier alias) {
    Term term = expressions.bind(item.operand(0), Clause.SELECT);
    if (term.has(Role.COLUMNS) || item.operandCount() > 2) {
      addSeveral(term);
    } else {
      add(new Output(pass.column(alias, term.type), term, true));
    }
  }

  private void addUnaliased(SqlNode item) {
    Term term = expressions.bind(item, Clause.SELECT);
    boolean generator =
        item instanceof FunctionCall call && pass.vocabulary.kind(call.name()) == Kind.GENERATOR;
    if (generator || term.has(Role.COLUMNS)) {
      addSeveral(term);
    } else {
      add(new Output(OutputNames.of(term, pass), term, false));
    }
  }

  private void addSeveral(Term term) {
    coverage = Coverage.OPEN;
    add(new Output(Column.unnamed(Type.UNKNOWN, term.node), term, false));
  }

  private void add(Output output) {
    // On DuckDB an unknown column before this one may take its name.
    boolean unsure = coverage == Coverage.OPEN && pass.allows(Leniency.REPEATED_COLUMN);
    Column column = unsure ? output.column().withType(Type.UNKNOWN) : output.column();
    Output own = unsure ? new Output(column, output.term(), output.aliased()) : output;
    outputs.add(own);
    scope.outputs.computeIfAbsent(column.key(), unused -> new ArrayList<>(1)).add(own);
  }
}
