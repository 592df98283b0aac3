package dev.macroc.testing.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import dev.macroc.testing.TestReport;
import dev.macroc.testing.TestResult;
import java.util.LinkedHashMap;
import java.util.List;

/** A run in the XML that CI systems read, with a suite for each dialect. */
public final class JUnitXml {
  private JUnitXml() {}

  public static String of(TestReport report) {
    StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml.append("<testsuites").append(totals("macroc", report.results())).append(">\n");
    report.results().stream()
        .collect(groupingBy(JUnitXml::suite, LinkedHashMap::new, toList()))
        .forEach(
            (suite, results) -> {
              xml.append("  <testsuite").append(totals(suite, results)).append(">\n");
              results.forEach(result -> xml.append(testCase(result)));
              xml.append("  </testsuite>\n");
            });
    return xml.append("</testsuites>\n").toString();
  }

  private static String suite(TestResult result) {
    return result.dialect() == null ? "macroc" : "macroc." + result.dialect();
  }

  private static String totals(String name, List<TestResult> results) {
    long failures = results.stream().filter(result -> result.outcome().isFailure()).count();
    return attribute("name", name)
        + attribute("tests", results.size())
        + attribute("failures", failures)
        + attribute("errors", 0);
  }

  private static String testCase(TestResult result) {
    String start =
        "    <testcase" + attribute("classname", suite(result)) + attribute("name", result.name());
    if (!result.outcome().isFailure()) {
      return start + "/>\n";
    }
    return start
        + ">\n      <failure"
        + attribute("type", result.outcome())
        + attribute("message", Findings.headline(result))
        + ">"
        + escapeXml10(Findings.details(result))
        + "</failure>\n    </testcase>\n";
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + escapeXml10(value.toString()) + "\"";
  }
}
