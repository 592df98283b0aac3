package dev.macroc.cli;

import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.testing.Coverage;
import dev.macroc.testing.TestReport;
import dev.macroc.testing.TestResult;
import dev.macroc.testing.golden.Difference;
import java.util.Locale;

/** What {@code test --format json} prints. */
final class TestJson {
  private TestJson() {}

  static String of(TestReport report) {
    Dict fields =
        Dict.of(
            "tests", report.results().stream().map(TestJson::test).toList(),
            "diagnostics", report.warnings().stream().map(JsonReport::diagnostic).toList());
    Coverage coverage = report.coverage();
    if (coverage != null) {
      fields.put("coverage", coverage.points().stream().map(TestJson::point).toList());
    }
    return JsonValues.text(fields);
  }

  private static Dict test(TestResult result) {
    Dict fields =
        Dict.of(
            "name", result.name(),
            "dialect", Py.orNone(result.dialect() == null ? null : result.dialect().id()),
            "outcome", result.outcome().toString(),
            "diagnostics", result.diagnostics().stream().map(JsonReport::diagnostic).toList());
    Difference difference = result.difference();
    if (difference != null) {
      fields.put("diff", difference.diff());
      fields.put(
          "written_by",
          difference.authors().stream()
              .map(author -> Dict.of("macro", Py.orNone(author.macro()), "place", author.place()))
              .toList());
    }
    return fields;
  }

  private static Dict point(Coverage.Point point) {
    return Dict.of(
        "kind", point.kind().name().toLowerCase(Locale.ROOT),
        "macro", Py.orNone(point.macro()),
        "path", point.span().file().path(),
        "line", (long) point.span().line(),
        "reached", point.reached());
  }
}
