package dev.macroc.cli;

import static java.util.stream.Collectors.joining;

import dev.macroc.CheckResult;
import dev.macroc.Result;
import dev.macroc.check.Summary;
import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Dict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The checks of one project in several dialects, with what they all found said once. */
final class CheckReport {
  private static final int NAMES_SHOWN = 5;

  private record Shared(Diagnostic diagnostic, Set<Dialect> dialects) {}

  private final List<CheckResult> results;
  private final Map<List<Object>, Shared> findings = new LinkedHashMap<>();

  CheckReport(List<CheckResult> results) {
    this.results = results;
    for (CheckResult each : results) {
      for (Diagnostic diagnostic : each.result().diagnostics()) {
        findings
            .computeIfAbsent(
                identity(diagnostic), key -> new Shared(diagnostic, EnumSet.noneOf(Dialect.class)))
            .dialects()
            .add(each.result().dialect());
      }
    }
  }

  /** Each dialect reads the files anew, and may name a column in another letter case. */
  private static List<Object> identity(Diagnostic diagnostic) {
    return Arrays.asList(
        diagnostic.message().toLowerCase(Locale.ROOT),
        diagnostic.node(),
        String.valueOf(diagnostic.span()),
        diagnostic.stack().toString());
  }

  /** Where several dialects were checked, each diagnostic says which it holds for. */
  List<Diagnostic> diagnostics() {
    return findings.values().stream()
        .map(
            found ->
                results.size() == 1
                    ? found.diagnostic()
                    : found.diagnostic().note("on " + String.join(", ", ids(found))))
        .toList();
  }

  private static List<String> ids(Shared found) {
    return found.dialects().stream().map(Dialect::id).toList();
  }

  String json() {
    List<Dict> diagnostics = new ArrayList<>();
    for (Shared found : findings.values()) {
      Dict fields = JsonReport.diagnostic(found.diagnostic());
      fields.put("dialects", ids(found));
      diagnostics.add(fields);
    }
    Dict summaries = new Dict();
    results.forEach(each -> summaries.put(each.result().dialect().id(), json(each)));
    return JsonValues.text(Dict.of("diagnostics", diagnostics, "summary", summaries));
  }

  private static Dict json(CheckResult checked) {
    Summary summary = checked.summary();
    return Dict.of(
        "nodes", (long) summary.nodes(),
        "known_columns", (long) summary.known(),
        "listed_columns", (long) summary.listed(),
        "unknown_columns", (long) summary.open(),
        "unread", (long) summary.unread(),
        "planned", (long) summary.planned(),
        "unplanned", summary.unplanned(),
        "suppressed", (long) summary.suppressed(),
        "yaml_sources", checked.result().sourcesKnownFromYaml());
  }

  List<String> summary() {
    List<String> lines = new ArrayList<>();
    results.forEach(each -> describe(each.result(), each.summary(), lines));
    long errors = findings.values().stream().filter(found -> found.diagnostic().isError()).count();
    lines.add(count(errors, "error") + ", " + count(findings.size() - errors, "warning") + ".");
    return lines;
  }

  private static void describe(Result result, Summary summary, List<String> lines) {
    String nodes = count(summary.nodes(), "node");
    lines.add(
        "Checked "
            + nodes
            + " for "
            + result.dialect()
            + ", "
            + summary.known()
            + " against known columns.");
    detail(lines, summary.listed(), "against a source's YAML list, which may be partial");
    detail(lines, summary.open(), "only in part, since some input's columns are not known");
    detail(lines, summary.unread(), "not at all, for a fault in compiling or parsing");
    detail(lines, summary.planned(), "with the statements of a run");
    if (!summary.unplanned().isEmpty()) {
      String which = some(List.copyOf(summary.unplanned().keySet()));
      detail(lines, summary.unplanned().size(), "without those ('macroc plan' says why): " + which);
    }
    if (!result.sourcesKnownFromYaml().isEmpty()) {
      lines.add("  Known only from YAML: " + some(result.sourcesKnownFromYaml()));
    }
    if (summary.suppressed() > 0) {
      lines.add("  macroc.yml hides " + count(summary.suppressed(), "finding") + ".");
    }
  }

  private static void detail(List<String> lines, int nodes, String how) {
    if (nodes > 0) {
      lines.add("  " + nodes + " " + how);
    }
  }

  private static String some(List<String> names) {
    String more =
        names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "";
    return names.stream().limit(NAMES_SHOWN).collect(joining(", ")) + more;
  }

  private static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
