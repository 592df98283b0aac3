package dev.macroc.testing;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.testing.golden.Difference;
import dev.macroc.testing.golden.Golden;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One golden, macro test or history, on one dialect.
 *
 * @param name such as {@code models/orders.incremental} or {@code macro_tests/cents}
 * @param dialect null for a fault in the test files themselves
 * @param diagnostics why it failed, and a history's warnings
 * @param logs what its templates printed
 */
public record TestResult(
    String name,
    @Nullable Dialect dialect,
    Outcome outcome,
    @Nullable Golden golden,
    @Nullable Difference difference,
    List<Diagnostic> diagnostics,
    List<String> logs) {

  /** A test that has passed unless there is an error among its diagnostics. */
  static TestResult of(String name, @Nullable Dialect dialect, List<Diagnostic> diagnostics) {
    Outcome outcome =
        diagnostics.stream().anyMatch(Diagnostic::isError) ? Outcome.FAILED : Outcome.PASSED;
    return new TestResult(name, dialect, outcome, null, null, diagnostics, List.of());
  }

  TestResult withLogs(List<String> lines) {
    return new TestResult(name, dialect, outcome, golden, difference, diagnostics, lines);
  }

  TestResult withEachDiagnostic(UnaryOperator<Diagnostic> change) {
    return new TestResult(
        name,
        dialect,
        outcome,
        golden,
        difference,
        diagnostics.stream().map(change).toList(),
        logs);
  }

  /** Its dialect and name, which for a golden is also its path without the ending. */
  public String id() {
    return dialect == null ? name : dialect + "/" + name;
  }
}
