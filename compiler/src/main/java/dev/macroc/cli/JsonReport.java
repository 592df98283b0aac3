package dev.macroc.cli;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.NodeResult;
import dev.macroc.Result;
import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.warehouse.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What {@code --format json} prints. */
final class JsonReport {
  private JsonReport() {}

  static String of(Result result) {
    return JsonValues.text(
        Dict.of(
            "dialect",
            result.dialect().id(),
            "nodes",
            result.nodes().stream().map(JsonReport::node).toList(),
            "diagnostics",
            result.diagnostics().stream().map(JsonReport::diagnostic).toList(),
            "sources_known_from_yaml",
            result.sourcesKnownFromYaml()));
  }

  private static Dict node(NodeResult node) {
    return Dict.of(
        "id",
        node.id(),
        "name",
        node.name(),
        "type",
        node.type(),
        "path",
        node.path(),
        "failed",
        node.failed(),
        "sql",
        Py.orNone(node.sql()),
        "statements",
        node.statements(),
        "questions",
        node.questions().stream().map(JsonReport::question).toList());
  }

  private static Dict question(Question question) {
    return Dict.of(
        "topic",
        question.topic().name().toLowerCase(Locale.ROOT),
        "subject",
        question.subject(),
        "origin",
        Py.orNone(question.origin()));
  }

  /** Its place is in the node's own file. The way from there to the cause is in {@code frames}. */
  static Dict diagnostic(Diagnostic diagnostic) {
    List<Object> frames = new ArrayList<>();
    Span place = diagnostic.span();
    for (Frame frame : diagnostic.stack()) {
      Dict inside = place(place);
      inside.put("macro", frame.macro());
      frames.add(inside);
      place = frame.callSite();
    }
    Dict fields = place(place);
    Diagnostic.Subject node = diagnostic.node();
    if (node != null && !node.path().equals(fields.get("path"))) {
      frames.add(fields);
      fields = Dict.of("path", node.path(), "line", 1L, "column", 1L);
    }
    fields.putAll(
        Dict.of(
            "severity",
            diagnostic.severity().toString(),
            "code",
            diagnostic.code(),
            "message",
            diagnostic.message(),
            "node",
            node == null ? NONE : node.id(),
            "frames",
            frames,
            "notes",
            diagnostic.notes()));
    return fields;
  }

  private static Dict place(@Nullable Span span) {
    return span == null
        ? Dict.of("path", NONE, "line", NONE, "column", NONE)
        : Dict.of(
            "path", span.file().path(), "line", (long) span.line(), "column", (long) span.column());
  }
}
