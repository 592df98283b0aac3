package dev.macroc.lsp;

import static java.util.Objects.requireNonNull;

import dev.macroc.check.Checker;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import dev.macroc.lsp.View.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Makes previews, and remembers the last good SQL of each. */
final class Previews {

  /** The SQL of one node or one macro test, which is null if it failed. */
  record Part(String subject, @Nullable Rendered sql, List<Diagnostic> diagnostics) {}

  private final Callers callers;
  private final BooleanSupplier cancelled;
  private final Map<View, String> lastGood = new HashMap<>();

  Previews(Callers callers, BooleanSupplier cancelled) {
    this.callers = callers;
    this.cancelled = cancelled;
  }

  Preview of(Document document, View view) {
    String dialect = null;
    List<Part> parts;
    try {
      dialect = document.graph().project().dialect().id();
      parts = parts(document, view.mode());
    } catch (Fault fault) {
      parts = List.of(new Part("", null, List.of(fault.diagnostic())));
    }

    boolean stale = parts.stream().anyMatch(part -> part.sql() == null);
    Script script = stale ? new Script() : script(parts);
    if (!stale && !cancelled.getAsBoolean()) {
      lastGood.put(view, script.text());
    }
    return new Preview(
        stale ? lastGood.getOrDefault(view, "") : script.text(),
        script.mappings(document.places()),
        parts.stream()
            .flatMap(part -> part.diagnostics().stream())
            .map(diagnostic -> document.places().shownIn(document.location(), diagnostic))
            .distinct()
            .toList(),
        stale,
        parts.stream().map(Part::subject).filter(subject -> !subject.isEmpty()).toList(),
        dialect,
        document.scenario().toString(),
        view.mode().toString());
  }

  void forget(Path file) {
    lastGood.keySet().removeIf(view -> view.file().equals(file));
  }

  private List<Part> parts(Document document, Mode mode) {
    List<Node> nodes = document.nodes();
    try (Compilation compilation = document.compilation()) {
      if (!nodes.isEmpty()) {
        callers.prefer(nodes.get(0));
        return nodes.stream().map(node -> part(compilation, node, mode)).toList();
      }
      // The file's own fault says more than that of what it blocks.
      boolean macros = document.definesMacros();
      if (macros) {
        document.file().orElseThrow().macros();
      }
      List<Part> tests = mode == Mode.PLAN ? List.of() : MacroTestPreviews.of(document);
      if (!tests.isEmpty()) {
        return tests;
      }
      if (!macros) {
        throw Diagnostics.ownFaults(document).stream()
            .findFirst()
            .map(Diagnostic::fault)
            .orElseGet(
                () -> nothing("this file has no model, snapshot, test, analysis, hook or macro"));
      }

      Compiled caller =
          callers
              .of(document)
              .orElseThrow(() -> nothing("no node or macro test calls the macros of this file"))
              .compiled();
      return List.of(
          mode == Mode.PLAN
              ? part(compilation, caller.node(), mode)
              : checked(compilation, caller));
    }
  }

  private static Part part(Compilation compilation, Node node, Mode mode) {
    if (!node.isEnabled()) {
      return new Part(node.id(), null, List.of(nothing(node.name() + " is disabled").diagnostic()));
    }
    if (mode == Mode.COMPILED || node.isEphemeral() || !node.type().isRefable()) {
      return checked(compilation, compilation.compile(node));
    }
    Compiled plan = compilation.plan(node);
    return new Part(
        node.id(),
        plan.failed() ? null : Script.plan(plan.session()),
        plan.messages().diagnostics());
  }

  /** The checks that need other nodes are too slow for each keystroke, and are published later. */
  private static Part checked(Compilation compilation, Compiled compiled) {
    List<Diagnostic> diagnostics = new ArrayList<>(compiled.messages().diagnostics());
    diagnostics.addAll(new Checker(compilation).checkAlone(compiled));
    return new Part(compiled.node().id(), compiled.failed() ? null : compiled.sql(), diagnostics);
  }

  private static Script script(List<Part> parts) {
    Script script = new Script();
    String gap = "";
    for (Part part : parts) {
      if (parts.size() > 1) {
        script.add(gap + "-- " + part.subject() + "\n");
        gap = "\n\n";
      }
      script.add(requireNonNull(part.sql()));
    }
    return script;
  }

  private static Fault nothing(String reason) {
    return Diagnostic.warning("nothing-to-preview", reason).fault();
  }
}
