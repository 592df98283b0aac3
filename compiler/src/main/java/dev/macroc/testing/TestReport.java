package dev.macroc.testing;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.testing.spec.Dialects;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a test run found.
 *
 * @param results in an order that does not depend on threads
 * @param warnings about the selection
 * @param coverage null unless it was asked for
 */
public record TestReport(
    Dialects dialects,
    List<TestResult> results,
    List<Diagnostic> warnings,
    @Nullable Coverage coverage) {

  public boolean succeeded() {
    return results.stream().noneMatch(result -> result.outcome().isFailure());
  }

  public List<TestResult> with(Outcome outcome) {
    return results.stream().filter(result -> result.outcome() == outcome).toList();
  }
}
