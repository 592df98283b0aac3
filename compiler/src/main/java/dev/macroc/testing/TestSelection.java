package dev.macroc.testing;

import dev.macroc.compile.Graph;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.select.IndirectSelection;
import dev.macroc.compile.select.Selection;
import dev.macroc.compile.select.Selector;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.project.Globs;
import dev.macroc.project.ProjectFile;
import dev.macroc.testing.spec.MacroTest;
import dev.macroc.testing.spec.TestFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Applies one {@link Selection} to nodes, in dbt's way, and to the files under macro_tests. */
final class TestSelection {
  private record Term(String text, Predicate<String> matcher) {}

  private final Selection selection;
  private final List<String> neverPinned;
  private final List<Term> included;
  private final List<Term> excluded;

  TestSelection(Selection selection, List<String> neverPinned) {
    this.selection = selection;
    this.neverPinned = neverPinned;
    this.included = terms(selection.select());
    this.excluded = terms(selection.exclude());
  }

  private static List<Term> terms(List<String> values) {
    return values.stream()
        .flatMap(value -> Arrays.stream(value.strip().split("\\s+")))
        .map(
            term ->
                new Term(
                    term, Globs.matcher(term.replaceFirst("^path:", "").replaceFirst("/$", ""))))
        .toList();
  }

  boolean isEverything() {
    return included.isEmpty() && excluded.isEmpty() && !isOfNodesAlone();
  }

  private boolean isOfNodesAlone() {
    return selection.selector() != null || !selection.resourceTypes().isEmpty();
  }

  /** With no selection a default selector is not applied, or its leavings would be orphans. */
  List<Node> nodes(Graph graph) {
    List<Node> nodes =
        isEverything() ? graph.whole().nodes() : Selector.select(graph, selection).nodes();
    Set<Node> unpinned =
        neverPinned.isEmpty()
            ? Set.of()
            : Set.copyOf(Selector.select(graph, selecting(neverPinned)).nodes());
    return NodeGoldens.pinnable(nodes).stream().filter(node -> !unpinned.contains(node)).toList();
  }

  boolean includes(MacroTest test) {
    return isEverything() || includes(names(test));
  }

  boolean includes(ProjectFile history) {
    return includes(names(history.path()));
  }

  private boolean includes(List<String> names) {
    return !isOfNodesAlone()
        && (included.isEmpty() || included.stream().anyMatch(term -> matches(term, names)))
        && excluded.stream().noneMatch(term -> matches(term, names));
  }

  /** One for each term that matches neither a test nor a node. */
  List<Diagnostic> warnings(Graph graph, TestFiles files) {
    if (isEverything()) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    files.macroTests().forEach(test -> names.addAll(names(test)));
    files.histories().forEach(file -> names.addAll(names(file.path())));
    List<String> rest =
        Stream.concat(included.stream(), excluded.stream())
            .filter(term -> !matches(term, names))
            .map(Term::text)
            .toList();
    return rest.isEmpty() ? List.of() : Selector.select(graph, selecting(rest)).warnings();
  }

  /** A node's tests do not come along, as they stay worth pinning when the node is not. */
  private static Selection selecting(List<String> terms) {
    return new Selection(terms, List.of(), null, IndirectSelection.EMPTY, List.of());
  }

  private static boolean matches(Term term, List<String> names) {
    return names.stream().anyMatch(term.matcher());
  }

  private static List<String> names(MacroTest test) {
    List<String> names = names(test.span().file().path());
    names.add(test.name());
    Stream.of(test.macro(), test.model())
        .filter(subject -> !subject.isAbsent())
        .forEach(subject -> names.add(subject.string()));
    return names;
  }

  /** A file goes by its path, each folder above it, and its name with or without the ending. */
  private static List<String> names(String path) {
    String file = path.substring(path.lastIndexOf('/') + 1);
    List<String> names = new ArrayList<>(List.of(file, file.substring(0, file.lastIndexOf('.'))));
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      names.add(path.substring(0, end));
    }
    return names;
  }
}
