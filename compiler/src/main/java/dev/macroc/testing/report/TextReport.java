package dev.macroc.testing.report;

import static java.util.stream.Collectors.joining;

import dev.macroc.dialect.Dialect;
import dev.macroc.testing.Outcome;
import dev.macroc.testing.TestReport;
import dev.macroc.testing.TestResult;
import dev.macroc.testing.golden.Author;
import dev.macroc.testing.golden.Difference;
import dev.macroc.testing.golden.Golden;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A run's diffs and totals, for a terminal. The tests that one edit changed are one finding. */
public final class TextReport {
  private static final int TESTS_NAMED = 8;
  private static final int DIFF_LINES = 40;
  private static final String RED = "31";
  private static final String GREEN = "32";
  private static final String CYAN = "36";

  private record Change(Difference example, List<TestResult> tests) {}

  private final boolean colour;
  private final StringBuilder out = new StringBuilder();

  private TextReport(boolean colour) {
    this.colour = colour;
  }

  /** All but the diagnostics. */
  public static String of(TestReport report, boolean colour) {
    TextReport text = new TextReport(colour);
    changes(report.results()).forEach(text::change);
    text.listing(report, Outcome.MISSING, "not approved yet");
    text.listing(report, Outcome.ORPHANED, "no longer of any node or test");
    text.listing(report, Outcome.APPROVED, "written");
    text.listing(report, Outcome.REMOVED, "deleted");
    text.summary(report);
    return text.out.toString();
  }

  private static List<Change> changes(List<TestResult> results) {
    Map<String, Change> byCause = new LinkedHashMap<>();
    for (TestResult result : results) {
      Difference difference = result.difference();
      if (difference != null && result.outcome().isFailure()) {
        byCause
            .computeIfAbsent(difference.cause(), cause -> new Change(difference, new ArrayList<>()))
            .tests()
            .add(result);
      }
    }
    return List.copyOf(byCause.values());
  }

  private void change(Change change) {
    List<TestResult> tests = change.tests();
    List<Author> authors = change.example().authors();
    boolean sameAuthors =
        tests.stream()
            .map(TestResult::difference)
            .filter(Objects::nonNull)
            .allMatch(difference -> difference.authors().equals(authors));
    heading(
        Outcome.CHANGED,
        "the SQL of "
            + count(tests, "test")
            + (sameAuthors ? Findings.by(authors) : ", all by the same edit"));
    TestResult first = tests.get(0);
    Golden golden = first.golden();
    diffLine("--- " + (golden == null ? first.id() + ", expected" : shown(golden.approved())));
    diffLine("+++ " + (golden == null ? first.id() + ", rendered" : shown(golden.received())));
    List<String> diff = change.example().diff();
    diff.stream().limit(DIFF_LINES).forEach(this::diffLine);
    if (diff.size() > DIFF_LINES) {
      out.append("  and ").append(diff.size() - DIFF_LINES).append(" more lines\n");
    }
    if (tests.size() > 1) {
      out.append("  also in:\n");
      names(tests.subList(1, tests.size()), "    ");
    }
    out.append('\n');
  }

  private void diffLine(String line) {
    String tint =
        line.startsWith("-")
            ? RED
            : line.startsWith("+") ? GREEN : line.startsWith("@") ? CYAN : "";
    out.append("  ").append(tint.isEmpty() ? line : paint(tint, line)).append('\n');
  }

  private void listing(TestReport report, Outcome outcome, String meaning) {
    List<TestResult> tests = report.with(outcome);
    if (!tests.isEmpty()) {
      heading(outcome, count(tests, "golden") + " " + meaning);
      names(tests, "  ");
      out.append('\n');
    }
  }

  private void heading(Outcome outcome, String text) {
    out.append(paint("1;" + (outcome.isFailure() ? RED : GREEN), outcome.toString()));
    out.append(": ").append(paint("1", text)).append('\n');
  }

  private void names(List<TestResult> tests, String indent) {
    tests.stream()
        .limit(TESTS_NAMED)
        .forEach(test -> out.append(indent).append(test.id()).append('\n'));
    if (tests.size() > TESTS_NAMED) {
      out.append(indent).append("and ").append(tests.size() - TESTS_NAMED).append(" more\n");
    }
  }

  private void summary(TestReport report) {
    String counts =
        Arrays.stream(Outcome.values())
            .filter(outcome -> !report.with(outcome).isEmpty())
            .map(outcome -> report.with(outcome).size() + " " + outcome)
            .collect(joining(", "));
    String dialects =
        report.results().stream()
            .map(TestResult::dialect)
            .filter(Objects::nonNull)
            .distinct()
            .map(Dialect::id)
            .collect(joining(", "));
    out.append(paint(report.succeeded() ? GREEN : RED, counts));
    out.append(dialects.isEmpty() ? "" : " on " + dialects).append(".\n");
    if (report.results().stream().anyMatch(TextReport::awaitsApproval)) {
      out.append("If that is as it should be, run again with --update.\n");
    }
  }

  private static boolean awaitsApproval(TestResult result) {
    return result.golden() != null
        && result.outcome().isFailure()
        && result.outcome() != Outcome.FAILED;
  }

  private static Path shown(Path file) {
    Path here = Path.of("").toAbsolutePath();
    return file.startsWith(here) ? here.relativize(file) : file;
  }

  private static String count(List<TestResult> tests, String noun) {
    return tests.size() + " " + noun + (tests.size() == 1 ? "" : "s");
  }

  private String paint(String style, String text) {
    return colour ? "\u001b[" + style + "m" + text + "\u001b[0m" : text;
  }
}
