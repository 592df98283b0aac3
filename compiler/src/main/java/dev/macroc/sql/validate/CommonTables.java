package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Leniency;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWithItem;

/** The tables of a WITH clause. */
final class CommonTables {
  /** One CTE. It is visible only once it has been read, unless it is recursive. */
  static final class Definition {
    private final SqlWithItem item;
    private final Findings findings = new Findings();
    private Columns columns = Columns.OPEN;
    private boolean visible;
    private boolean used;
    private boolean repeated;

    private Definition(SqlWithItem item) {
      this.item = item;
    }
  }

  private final Scope scope;
  private final Pass pass;
  private final List<Definition> definitions = new ArrayList<>();

  private CommonTables(Scope outer) {
    this.scope = outer.with(new Sources());
    this.pass = outer.pass;
  }

  /** Reads {@code items}, and then whatever {@code body} reads with them in scope. */
  static Columns within(List<SqlNode> items, Scope outer, Function<Scope, Columns> body) {
    CommonTables tables = new CommonTables(outer);
    items.forEach(item -> tables.declare((SqlWithItem) item));
    tables.definitions.forEach(tables::read);
    Columns result = body.apply(tables.scope);
    tables.reportStrays();
    return result;
  }

  private void declare(SqlWithItem item) {
    Definition definition = new Definition(item);
    definition.visible = item.recursive.booleanValue();
    definitions.add(definition);
    pass.commonTableKeys.add(pass.key(item.name));
    Definition first = scope.commonTables.putIfAbsent(pass.key(item.name), definition);
    if (first != null) {
      first.repeated = true;
      first.used = true;
      definition.used = true;
      if (!pass.allows(Leniency.REPEATED_CTE)) {
        String message = "the CTE '" + item.name.getSimple() + "' is defined twice";
        pass.report(Rule.DUPLICATE_NAME, item.name, message);
      }
    }
  }

  private void read(Definition definition) {
    definition.findings.include(pass.apart(() -> definition.columns = columns(definition)));
    definition.visible = true;
    definition.used |= pass.unfinished;
    if (pass.unfinished || !pass.allows(Leniency.UNUSED_DEFINITION)) {
      pass.findings().include(definition.findings);
    }
  }

  private Columns columns(Definition definition) {
    SqlWithItem item = definition.item;
    List<SqlNode> names = item.columnList == null ? List.of() : item.columnList;
    Columns columns;
    if (SetOperations.isSetOperation(item.query)) {
      columns =
          new SetOperations(scope)
              .bind((SqlCall) item.query, List.of(), first -> anchor(definition, first, names));
    } else {
      columns = Queries.bind(item.query, scope);
    }
    if (!pass.allows(Leniency.SPARE_COLUMN_NAMES)) {
      FromClause.checkNames(names, columns, pass);
    }
    return columns.renamed(names, pass).asTable(pass);
  }

  /** Lets the later branches of a recursive CTE see the columns of its first. */
  private void anchor(Definition definition, Columns first, List<SqlNode> names) {
    if (definition.visible) {
      definition.columns = first.renamed(names, pass).asTable(pass).untyped();
    }
    // Without RECURSIVE the name may as well mean a table, so its columns stay open.
    definition.visible |= pass.allows(Leniency.IMPLICIT_RECURSION);
  }

  /** The columns of the CTE that {@code name} means in {@code scope}. */
  static Optional<Columns> find(SqlIdentifier name, Scope scope) {
    if (name.isSimple()) {
      String key = scope.pass.key(name);
      for (Scope level = scope; level != null; level = level.outer) {
        Definition definition = level.commonTables.get(key);
        if (definition != null && definition.visible) {
          use(definition, scope.pass);
          return Optional.of(definition.repeated ? Columns.OPEN : definition.columns);
        }
      }
    }
    return Optional.empty();
  }

  private static void use(Definition definition, Pass pass) {
    definition.used = true;
    pass.findings().include(definition.findings);
  }

  /** Notes that something which cannot be read, such as a PIVOT statement, may use any CTE. */
  static void useAll(Scope scope) {
    for (Scope level : scope.levels()) {
      level.commonTables.values().forEach(definition -> definition.used = true);
    }
  }

  /**
   * Notes a bare name that is neither a CTE in scope nor a known table. The session's schema may
   * hold such a table, so it is a fault only if the statement shows that a CTE was meant.
   */
  static void noteStray(SqlIdentifier name, Scope scope) {
    Pass pass = scope.pass;
    for (Scope level : scope.levels()) {
      Definition later = level.commonTables.get(pass.key(name));
      if (later != null) {
        later.used = true;
        pass.report(
            unknown(name).note("without RECURSIVE, a CTE sees only those that come before it"),
            name);
        return;
      }
    }
    if (pass.commonTableKeys.contains(pass.key(name))) {
      pass.report(unknown(name).note("a CTE of that name belongs to another subquery"), name);
      return;
    }
    scope.levels().forEach(level -> level.strays.add(new Stray(name, pass.findings())));
  }

  /** A name that may be a misspelt CTE, and the findings that it would belong to. */
  record Stray(SqlIdentifier name, Findings findings) {}

  private void reportStrays() {
    if (scope.strays.isEmpty()) {
      return;
    }
    List<String> names = definitions.stream().map(each -> each.item.name.getSimple()).toList();
    Optional<Definition> unused = definitions.stream().filter(each -> !each.used).findFirst();
    for (Stray stray : scope.strays) {
      Diagnostic diagnostic =
          pass.suggest(unknown(stray.name()), stray.name().getSimple(), () -> names);
      if (diagnostic.notes().isEmpty() && unused.isPresent()) {
        diagnostic =
            diagnostic.note("nothing reads the CTE '" + unused.get().item.name.getSimple() + "'");
      }
      if (!diagnostic.notes().isEmpty()) {
        stray.findings().add(Finding.at(stray.name(), diagnostic));
      }
    }
  }

  private static Diagnostic unknown(SqlIdentifier name) {
    String message = "there is no CTE or known table called '" + name.getSimple() + "'";
    return Diagnostic.error(Rule.UNKNOWN_TABLE.code(), message);
  }
}
