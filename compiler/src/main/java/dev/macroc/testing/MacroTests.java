package dev.macroc.testing;

import static java.util.Objects.requireNonNull;

import dev.macroc.check.Checker;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.value.None;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.simulate.ExpectedRows;
import dev.macroc.simulate.SimulatedTable;
import dev.macroc.testing.golden.Calls;
import dev.macroc.testing.golden.Difference;
import dev.macroc.testing.golden.GoldenNames;
import dev.macroc.testing.golden.Received;
import dev.macroc.testing.spec.Expectation;
import dev.macroc.testing.spec.MacroTest;
import dev.macroc.warehouse.agate.Table;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.fixture.DataReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds macro tests against their expectations, on one dialect. */
record MacroTests(Stage stage, Goldens goldens) {
  TestResult run(MacroTest test, Expectation expected) {
    String name = GoldenNames.ofMacroTest(test.name());
    try (Trial trial = new Trial(stage, test)) {
      Calls calls = new Calls();
      Rendering rendering = Observer.recording(calls, () -> trial.render(expected.value() != null));
      List<Diagnostic> faults = faults(test, expected, trial, rendering);
      Rendered sql = rendering.sql();
      TestResult result =
          sql == null || !expected.isOfSql()
              ? TestResult.of(name, stage.dialect, faults)
              : compare(name, new Received(sql, stage.dialect, calls), expected, faults);
      return result.withLogs(rendering.messages().logs());
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
      return TestResult.of(name, stage.dialect, List.of(about(test, Fault.explain(failure))));
    }
  }

  private TestResult compare(
      String name, Received sql, Expectation expected, List<Diagnostic> faults) {
    Optional<Difference> difference =
        Optional.ofNullable(expected.sql()).flatMap(inline -> sql.differenceFrom(inline.string()));
    if (difference.isPresent()) {
      return new TestResult(
          name, stage.dialect, Outcome.CHANGED, null, difference.get(), faults, List.of());
    }
    return expected.golden()
        ? goldens.judge(name, sql, faults)
        : TestResult.of(name, stage.dialect, faults);
  }

  /** All that is wrong, but for the text of the SQL. */
  private List<Diagnostic> faults(
      MacroTest test, Expectation expected, Trial trial, Rendering rendering) {
    List<Diagnostic> faults = new ArrayList<>(Goldens.errors(rendering.messages().diagnostics()));
    Rendered sql = rendering.sql();
    if (expected.error() != null) {
      faults = unmetError(expected.error(), faults);
    } else if (sql != null) {
      if (expected.value() != null) {
        ExpectedValue.compare(expected.value(), requireNonNull(rendering.value()))
            .ifPresent(faults::add);
      }
      if (expected.isOfSql() && test.validate()) {
        faults.addAll(invalid(sql, trial));
      }
      if (expected.rows() != null && faults.isEmpty()) {
        ExpectedRows.read(expected.rows(), DataReader.of(stage.graph.project()))
            .compare("the result", texts(trial.rows(sql)))
            .ifPresent(faults::add);
      }
    }
    return faults.stream().map(fault -> about(test, fault)).toList();
  }

  private static SimulatedTable texts(Table table) {
    List<DuckDb.Column> columns = new ArrayList<>();
    for (String name : table.columnNames()) {
      columns.add(new DuckDb.Column(name, table.sqlType(Dialect.DUCKDB, columns.size())));
    }
    List<SimulatedTable.Row> rows = new ArrayList<>();
    for (List<Object> cells : table.rows()) {
      List<@Nullable String> values = new ArrayList<>();
      cells.forEach(cell -> values.add(cell == None.NONE ? null : Py.str(cell)));
      rows.add(new SimulatedTable.Row(values, SimulatedTable.Change.NONE));
    }
    return new SimulatedTable(columns, rows, List.of());
  }

  private List<Diagnostic> invalid(Rendered sql, Trial trial) {
    Dialect dialect = stage.dialect;
    return Goldens.errors(Checker.checkSql(sql, dialect, trial.session.tables())).stream()
        .map(finding -> finding.note("if this is not meant to be SQL, set 'validate: false'"))
        .toList();
  }

  private static List<Diagnostic> unmetError(Yaml expected, List<Diagnostic> raised) {
    String part = expected.string().strip();
    if (raised.isEmpty()) {
      return List.of(
          Diagnostic.error("no-error", "expected an error with '" + part + "', but there was none")
              .at(expected.span()));
    }
    return raised.stream().anyMatch(fault -> fault.message().contains(part))
        ? List.of()
        : List.of(raised.get(0).note("the test expects an error with '" + part + "'"));
  }

  private static Diagnostic about(MacroTest test, Diagnostic fault) {
    return fault
        .at(test.span())
        .about(new Diagnostic.Subject(test.name(), test.span().file().path()));
  }
}
