package dev.macroc.junit;

import dev.macroc.Macroc;
import dev.macroc.testing.Outcome;
import dev.macroc.testing.TestOptions;
import dev.macroc.testing.TestResult;
import dev.macroc.testing.golden.Golden;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.approvaltests.Approvals;
import org.approvaltests.core.Options;
import org.approvaltests.reporters.QuietReporter;
import org.junit.jupiter.api.DynamicTest;

/**
 * One dynamic test for each golden, macro test and history of a project, on each dialect.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> shop() {
 *   return MacrocTests.of(Path.of("src/main/dbt"));
 * }
 * }</pre>
 */
public final class MacrocTests {
  private MacrocTests() {}

  public static Stream<DynamicTest> of(Path projectDir) {
    return of(TestOptions.of(projectDir));
  }

  /** No diff tool opens, since one edit to a macro can change hundreds of goldens. */
  public static Stream<DynamicTest> of(TestOptions tests) {
    return of(tests, new Options(QuietReporter.INSTANCE));
  }

  /** The reporter of {@code approvals} is shown each golden that is missing or has changed. */
  public static Stream<DynamicTest> of(TestOptions tests, Options approvals) {
    return Macroc.test(tests).results().stream().map(result -> test(result, approvals));
  }

  private static DynamicTest test(TestResult result, Options approvals) {
    Golden golden = result.golden();
    // Invalid SQL is kept from reporters, as some approve whatever they are shown.
    boolean reviewable = result.outcome() == Outcome.CHANGED || result.outcome() == Outcome.MISSING;
    return DynamicTest.dynamicTest(
        result.id(),
        golden == null ? null : golden.approved().toUri(),
        () -> Approvals.verify(new ResultApprover(result, reviewable ? golden : null), approvals));
  }
}
