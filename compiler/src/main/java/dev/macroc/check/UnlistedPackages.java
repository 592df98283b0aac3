package dev.macroc.check;

import dev.macroc.compile.Graph;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.NameUse;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Packages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Warns of a package that macroc's own copy serves although dbt would not install it. */
final class UnlistedPackages {
  private UnlistedPackages() {}

  static List<Diagnostic> check(Graph graph, List<Node> nodes) {
    Packages packages = graph.project().packages();
    DbtPackage root = graph.project().root();
    return packages.builtIn().stream()
        .filter(name -> !packages.isListed(name))
        .flatMap(
            name ->
                firstUse(graph, nodes, name + ".").map(use -> warning(name, use, root)).stream())
        .toList();
  }

  private static Optional<Span> firstUse(Graph graph, List<Node> nodes, String prefix) {
    Stream<Span> inMacros =
        graph.macros().definitions(graph.project().root().name()).stream()
            .map(Macros.Definition::macro)
            .filter(macro -> macro.block().body().text().contains(prefix))
            .flatMap(macro -> uses(macro, prefix));
    return Stream.concat(nodes.stream().flatMap(node -> uses(node, prefix)), inMacros).findFirst();
  }

  private static Stream<Span> uses(Node node, String prefix) {
    GenericTest test = node.declaration().test();
    String configured = test == null ? node.config().string("strategy") : test.qualifiedMacroName();
    if (configured != null && configured.startsWith(prefix)) {
      return Stream.of(node.declaration().place());
    }
    return Stream.ofNullable(node.declaration().code())
        .filter(code -> node.hasSql() && !node.broken() && code.span().text().contains(prefix))
        .flatMap(code -> uses(code.names(), prefix));
  }

  /** A macro that does not parse is a fault only once it is called, and is reported then. */
  private static Stream<Span> uses(Macro macro, String prefix) {
    try {
      return uses(macro.names(), prefix);
    } catch (Fault unparsed) {
      return Stream.empty();
    }
  }

  private static Stream<Span> uses(List<NameUse> names, String prefix) {
    return names.stream().filter(use -> use.name().startsWith(prefix)).map(NameUse::span);
  }

  private static Diagnostic warning(String name, Span use, DbtPackage root) {
    String message = "the project uses " + name + ", but packages.yml does not list it";
    return Diagnostic.warning(Code.UNLISTED_PACKAGE.code(), message)
        .at(root.settings().get("name").span())
        .note("macroc has its own copy, but dbt would fail at " + use.written());
  }
}
