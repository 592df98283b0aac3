package dev.macroc.cli;

import static java.util.stream.Collectors.joining;

import com.google.common.net.UrlEscapers;
import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Dict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Diagnostics as SARIF 2.1.0, which code review tools read. Paths are relative to the project. */
final class Sarif {
  private Sarif() {}

  static String of(List<Diagnostic> diagnostics) {
    List<Dict> rules =
        diagnostics.stream().map(Diagnostic::code).distinct().map(id -> Dict.of("id", id)).toList();
    Dict run =
        Dict.of(
            "tool", Dict.of("driver", Dict.of("name", "macroc", "rules", rules)),
            "columnKind", "unicodeCodePoints",
            "results", diagnostics.stream().map(Sarif::result).toList());
    return JsonValues.text(
        Dict.of(
            "$schema", "https://json.schemastore.org/sarif-2.1.0.json",
            "version", "2.1.0",
            "runs", List.of(run)));
  }

  /** Its location is the cause, and the macro calls that led there are related locations. */
  private static Dict result(Diagnostic diagnostic) {
    String text =
        Stream.concat(Stream.of(diagnostic.message()), diagnostic.notes().stream())
            .map(String::stripTrailing)
            .collect(joining("\n"));
    List<Dict> places = new ArrayList<>();
    if (diagnostic.span() != null) {
      add(places, diagnostic.span(), "here");
    }
    for (Frame frame : diagnostic.stack()) {
      add(places, frame.callSite(), "call of " + frame.macro());
    }
    int first = Math.min(1, places.size());
    Dict result =
        Dict.of(
            "ruleId", diagnostic.code(),
            "level", diagnostic.severity().toString(),
            "message", Dict.of("text", text),
            "locations", places.subList(0, first),
            "relatedLocations", places.subList(first, places.size()));
    if (diagnostic.node() != null) {
      result.put("properties", Dict.of("node", diagnostic.node().id()));
    }
    return result;
  }

  /** A place in macroc's own macros is left out, since a viewer has no such file. */
  private static void add(List<Dict> places, Span start, String message) {
    if (start.file().isBuiltIn()) {
      return;
    }
    Span end = start.file().span(start.end(), start.end());
    Dict region =
        Dict.of(
            "startLine", (long) start.line(),
            "startColumn", (long) start.column(),
            "endLine", (long) end.line(),
            "endColumn", (long) end.column());
    String uri =
        Arrays.stream(start.file().path().split("/", -1))
            .map(UrlEscapers.urlPathSegmentEscaper()::escape)
            .collect(joining("/"));
    places.add(
        Dict.of(
            "id", (long) places.size(),
            "physicalLocation", Dict.of("artifactLocation", Dict.of("uri", uri), "region", region),
            "message", Dict.of("text", message)));
  }
}
