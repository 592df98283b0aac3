package dev.macroc.lsp;

import dev.macroc.compile.Graph;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.PackageFile;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;

/** Go to definition, go to declaration, and references. */
final class Navigation {
  private final Document document;
  private final Graph graph;
  private final Symbols symbols;

  Navigation(Document document) {
    this.document = document;
    this.graph = document.graph();
    this.symbols = new Symbols(graph, document.owner());
  }

  /** For a macro that dispatches, the variant that runs. */
  List<Location> definition(Position position) {
    return located(named(position).flatMap(symbol -> place(symbol, Symbol.OfMacro::runs)).stream());
  }

  /** For a macro that dispatches, the one that is named. */
  List<Location> declaration(Position position) {
    return located(
        named(position).flatMap(symbol -> place(symbol, Symbol.OfMacro::named)).stream());
  }

  List<Location> references(Position position, boolean withDeclaration) {
    Symbol wanted = named(position).or(() -> defined(position)).orElse(null);
    if (wanted == null) {
      return List.of();
    }
    List<Span> found = new ArrayList<>();
    if (withDeclaration) {
      place(wanted, Symbol.OfMacro::named).ifPresent(found::add);
    }
    Set<String> names = namesOf(wanted);
    for (PackageFile file : searchableFiles()) {
      Symbols there = new Symbols(graph, file.owner());
      Mention.of(names, file).stream()
          .filter(mention -> mention.kind() != Mention.Kind.DEFINITION)
          .filter(
              mention -> there.resolve(mention).filter(meant -> leadsTo(meant, wanted)).isPresent())
          .forEach(mention -> found.add(mention.span()));
    }
    return located(found.stream());
  }

  private Optional<Symbol> named(Position position) {
    return document.cursor(position).flatMap(Mention::at).flatMap(symbols::resolve);
  }

  /** What the cursor is in the definition of: a var or a source in YAML, or the file's node. */
  private Optional<Symbol> defined(Position position) {
    Span cursor = document.cursor(position).orElse(null);
    if (cursor == null) {
      return Optional.empty();
    }
    Stream<Symbol> vars =
        graph.project().varsFor(document.owner().name()).keySet().stream()
            .map(String::valueOf)
            .filter(
                name ->
                    symbols.setting(name).filter(yaml -> holds(yaml.keySpan(), cursor)).isPresent())
            .map(Symbol.OfVar::new);
    Stream<Symbol> nodes =
        graph.declarations().nodes().stream()
            .filter(node -> node.file().content().location().equals(document.location()))
            .filter(
                node -> node.code() == null ? holds(node.place(), cursor) : node.type().isRefable())
            .map(Symbol.OfNode::new);
    return Stream.concat(vars, nodes).findFirst();
  }

  private static boolean holds(Span place, Span cursor) {
    return place.file() == cursor.file()
        && place.start() <= cursor.start()
        && cursor.end() <= place.end();
  }

  private Optional<Span> place(Symbol symbol, Function<Symbol.OfMacro, Macro> choice) {
    if (symbol instanceof Symbol.OfMacro macro) {
      return Optional.of(choice.apply(macro).block().nameSpan());
    }
    return symbol instanceof Symbol.OfNode node
        ? Optional.of(node.node().place())
        : symbols.setting(((Symbol.OfVar) symbol).name()).map(Yaml::keySpan);
  }

  /** A variant such as {@code postgres__cents} is reached by its own name and as {@code cents}. */
  private static Set<String> namesOf(Symbol symbol) {
    if (symbol instanceof Symbol.OfMacro macro) {
      String name = macro.named().name();
      return Set.copyOf(List.of(name, Symbols.withoutAdapter(name)));
    }
    return Set.of(
        symbol instanceof Symbol.OfNode node ? node.node().name() : ((Symbol.OfVar) symbol).name());
  }

  /** A dispatch leads to every variant, since each runs in some dialect. */
  private static boolean leadsTo(Symbol meant, Symbol wanted) {
    if (meant instanceof Symbol.OfMacro call && wanted instanceof Symbol.OfMacro target) {
      boolean variants = call.runs().name().contains("__") && target.named().name().contains("__");
      boolean dispatched = !call.named().name().equals(target.named().name());
      return call.named() == target.named() || (variants && dispatched);
    }
    return meant.equals(wanted);
  }

  private Set<PackageFile> searchableFiles() {
    Set<PackageFile> files = new LinkedHashSet<>();
    graph.declarations().nodes().stream()
        .filter(node -> node.code() != null)
        .forEach(node -> files.add(node.file()));
    for (DbtPackage owner : graph.project().packages().all()) {
      files.addAll(owner.macroFiles());
      files.addAll(owner.propertiesFiles());
      files.add(owner.definition());
    }
    return files;
  }

  private List<Location> located(Stream<Span> spans) {
    return spans.distinct().map(document.places()::location).toList();
  }
}
