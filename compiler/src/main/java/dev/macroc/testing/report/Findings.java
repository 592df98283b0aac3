package dev.macroc.testing.report;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.testing.TestResult;
import dev.macroc.testing.golden.Author;
import dev.macroc.testing.golden.Difference;
import java.util.List;

/** Words for one failed test, for the reports that take each test by itself. */
public final class Findings {
  private Findings() {}

  /** Why a test failed, in one line. */
  public static String headline(TestResult result) {
    Difference difference = result.difference();
    return switch (result.outcome()) {
      case CHANGED -> "the SQL changed" + (difference == null ? "" : by(difference.authors()));
      case MISSING -> "there is no approved file yet";
      case ORPHANED -> "the approved file pins nothing any more";
      case FAILED ->
          result.diagnostics().stream()
              .filter(Diagnostic::isError)
              .findFirst()
              .orElseThrow()
              .message();
      case PASSED, APPROVED, REMOVED -> result.outcome().toString();
    };
  }

  /** Its diagnostics and its diff. */
  public static String details(TestResult result) {
    DiagnosticPrinter printer = new DiagnosticPrinter(false);
    Difference difference = result.difference();
    return result.diagnostics().stream().map(printer::print).collect(joining())
        + (difference == null ? "" : String.join("\n", difference.diff()) + "\n");
  }

  static String by(List<Author> authors) {
    return authors.isEmpty()
        ? ""
        : authors.stream().map(Author::toString).collect(joining(" and ", ", written by ", ""));
  }
}
