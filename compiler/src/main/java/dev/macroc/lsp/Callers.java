package dev.macroc.lsp;

import com.google.common.collect.Streams;
import dev.macroc.compile.Graph;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.PackageFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a node that calls into a macro file, by which to show and check that file. */
final class Callers {
  private static final int MOST_TRIES = 8;

  /** The last choice for each file. It is kept while it serves, so that a preview stays steady. */
  private final Map<Path, String> chosen = new HashMap<>();

  private @Nullable String preferred;

  /** Someone is looking at this node, so it is the one to show for the macros that it calls. */
  void prefer(Node node) {
    if (!node.id().equals(preferred)) {
      preferred = node.id();
      chosen.clear();
    }
  }

  /** A compile of a node that calls a macro of the file, or that would but for a fault. */
  Optional<Trace> of(Document macros) {
    Graph graph = macros.graph();
    SourceFile file = macros.source().orElseThrow();
    String last = chosen.getOrDefault(macros.location(), preferred);
    Optional<Trace> again =
        graph.declarations().nodes().stream()
            .filter(node -> node.id().equals(last))
            .map(node -> trace(macros, graph.node(node), file))
            .findFirst()
            .filter(
                trace ->
                    !trace.results().isEmpty()
                        || (trace.compiled().failed() && chosen.containsKey(macros.location())));
    Optional<Trace> found = again.or(() -> search(macros, file));
    found.ifPresent(trace -> chosen.put(macros.location(), trace.compiled().node().id()));
    return found;
  }

  /** Nodes whose text leads to one of some macros, of which only a compile tells for sure. */
  static Stream<Node> candidates(Graph graph, Set<String> macroNames) {
    Set<String> names = leadingTo(graph, macroNames);
    Stream<Declaration> coded =
        graph.declarations().nodes().stream()
            .filter(node -> node.code() != null && !node.isPython())
            .sorted(Comparator.comparing(node -> node.file().owner() != graph.project().root()))
            .filter(node -> !Mention.of(names, node.file()).isEmpty());
    Stream<Declaration> tests =
        graph.declarations().tests().stream()
            .filter(any -> names.stream().anyMatch(name -> name.startsWith("test_")))
            .map(Supplier::get)
            .flatMap(entry -> entry.declared().stream())
            .filter(node -> node.test() != null && names.contains(node.test().macroName()));
    // dbt itself calls a macro that stands in for one of its own, such as generate_schema_name.
    boolean overriding =
        names.stream()
            .anyMatch(
                name ->
                    graph.macros().of(Macros.DBT).containsKey(name) || name.matches("ref|source"));
    Stream<Declaration> anyModel =
        graph.declarations().nodes().stream()
            .filter(node -> overriding && node.type() == ResourceType.MODEL && !node.isPython());
    return Streams.concat(coded, tests, anyModel)
        .map(graph::node)
        .filter(Node::isEnabled)
        .limit(MOST_TRIES);
  }

  private static Optional<Trace> search(Document macros, SourceFile file) {
    Set<String> defined = Mention.definedIn(file);
    Trace fallback = null;
    for (Node node : (Iterable<Node>) candidates(macros.graph(), defined)::iterator) {
      Trace trace = trace(macros, node, file);
      if (!trace.results().isEmpty() || trace.compiled().failed()) {
        return Optional.of(trace);
      }
      fallback = fallback == null ? trace : fallback;
    }
    return Optional.ofNullable(fallback);
  }

  private static Trace trace(Document macros, Node node, SourceFile file) {
    return Trace.of(macros, node, (macro, site) -> macro.block().whole().file() == file);
  }

  /** These names, and those of the macros that call or dispatch to them at any remove. */
  private static Set<String> leadingTo(Graph graph, Set<String> macroNames) {
    List<PackageFile> files =
        graph.project().packages().all().stream()
            .map(DbtPackage::macroFiles)
            .flatMap(List::stream)
            .toList();
    Set<String> all = new HashSet<>();
    Set<String> newest = new HashSet<>(macroNames);
    while (!newest.isEmpty()) {
      all.addAll(newest);
      Set<String> next = new HashSet<>();
      newest.forEach(name -> next.add(Symbols.withoutAdapter(name)));
      for (PackageFile file : files) {
        if (!Mention.of(newest, file).isEmpty()) {
          addCallers(file.content().source(), newest, next);
        }
      }
      next.removeAll(all);
      newest = next;
    }
    return all;
  }

  private static void addCallers(SourceFile file, Set<String> called, Set<String> callers) {
    String enclosing = null;
    for (Mention mention : Mention.in(file)) {
      if (mention.kind() == Mention.Kind.DEFINITION) {
        enclosing = mention.name();
      } else if (enclosing != null && called.contains(mention.name())) {
        callers.add(enclosing);
      }
    }
  }
}
