package dev.macroc.lsp;

import dev.macroc.check.Checker;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.Graph;
import dev.macroc.compile.declare.Declarations;
import dev.macroc.compile.node.Blocked;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Macro;
import dev.macroc.project.ProjectFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What {@code macroc check} would say about one file. */
final class Diagnostics {
  private Diagnostics() {}

  static List<org.eclipse.lsp4j.Diagnostic> of(Document document, Callers callers) {
    List<Diagnostic> found = new ArrayList<>();
    try {
      found.addAll(ownFaults(document));
      found.addAll(check(document, document.nodes()));
      List<Diagnostic> borrowed =
          document.definesMacros() ? ofMacros(document, callers) : ofEntries(document);
      found.addAll(within(document, borrowed.stream()));
    } catch (Fault fault) {
      found.add(fault.diagnostic());
    }
    return found.stream()
        .map(diagnostic -> document.places().shownIn(document.location(), diagnostic))
        .distinct()
        .toList();
  }

  /** What is wrong with the file as a file, rather than with a node of it. */
  static List<Diagnostic> ownFaults(Document document) {
    Graph graph = document.graph();
    return within(
        document,
        Stream.of(
                graph.project().packages().missing().values(),
                graph.macros().faults(),
                graph.declarations().diagnostics())
            .flatMap(faults -> faults.stream()));
  }

  private static List<Diagnostic> check(Document document, List<Node> nodes) {
    try (Compilation compilation = document.compilation()) {
      Checker checker = new Checker(compilation);
      return nodes.stream()
          .filter(Node::isEnabled)
          .flatMap(node -> checker.check(node).compiled().messages().diagnostics().stream())
          .toList();
    }
  }

  /** A macro's SQL exists only in a call, so one node that calls it stands for all. */
  private static List<Diagnostic> ofMacros(Document document, Callers callers) {
    List<Diagnostic> found = new ArrayList<>();
    for (Macro macro : document.file().orElseThrow().macros()) {
      try {
        macro.parse();
      } catch (Fault fault) {
        found.add(fault.diagnostic());
      }
    }
    return found.isEmpty()
        ? check(
            document, callers.of(document).map(trace -> trace.compiled().node()).stream().toList())
        : found;
  }

  /** The faults of the nodes and the generic tests that a YAML file describes. */
  private static List<Diagnostic> ofEntries(Document document) {
    Graph graph = document.graph();
    ProjectFile file = document.file().orElse(null);
    if (file == null) {
      return List.of();
    }
    List<Diagnostic> found = new ArrayList<>();
    List<Declaration> described = new ArrayList<>(graph.declarations().nodes());
    described.removeIf(
        node -> node.properties() == null || node.properties().file().content() != file);
    for (Declarations.Tests tests : graph.declarations().testsIn(file)) {
      described.addAll(tests.declared());
      found.addAll(tests.faults());
    }
    described.forEach(node -> found.addAll(graph.diagnostics(graph.node(node))));
    found.removeIf(diagnostic -> diagnostic.code().equals(Blocked.CODE));
    return found;
  }

  private static List<Diagnostic> within(Document document, Stream<Diagnostic> diagnostics) {
    return diagnostics
        .filter(found -> document.places().touches(document.location(), found))
        .toList();
  }
}
