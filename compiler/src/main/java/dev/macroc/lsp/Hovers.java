package dev.macroc.lsp;

import static java.util.stream.Collectors.joining;

import dev.macroc.compile.Graph;
import dev.macroc.compile.node.Columns;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;

/** What to say about the macro, node or var under the cursor. */
final class Hovers {
  private static final int MOST_EXPANSIONS = 3;
  private static final int LONGEST_CODE = 4000;

  private final Document document;
  private final Graph graph;

  Hovers(Document document) {
    this.document = document;
    this.graph = document.graph();
  }

  Optional<Hover> at(Position position) {
    Symbols symbols = new Symbols(graph, document.owner());
    return document
        .cursor(position)
        .flatMap(Mention::at)
        .flatMap(mention -> symbols.resolve(mention).map(symbol -> hover(mention, symbol)));
  }

  /** The name and the parameters, as the macro's opening tag has them. */
  static String signature(Macro macro) {
    Span name = macro.block().nameSpan();
    String tag = name.file().span(name.start(), macro.block().body().start()).text();
    return tag.substring(0, Math.max(tag.lastIndexOf(')') + 1, name.text().length()))
        .replaceAll("\\s+", " ");
  }

  private Hover hover(Mention mention, Symbol symbol) {
    List<String> paragraphs = new ArrayList<>();
    if (symbol instanceof Symbol.OfMacro macro) {
      describe(mention, macro, paragraphs);
    } else if (symbol instanceof Symbol.OfNode node) {
      describe(graph.node(node.node()), paragraphs);
    } else {
      Object value = graph.project().varsFor(document.owner().name()).get(mention.name());
      paragraphs.add(value == null ? "This var is not set." : code("python", Py.repr(value)));
    }
    String text = paragraphs.stream().filter(part -> !part.isBlank()).collect(joining("\n\n"));
    return new Hover(
        new MarkupContent(MarkupKind.MARKDOWN, text), document.places().range(mention.span()));
  }

  private static void describe(Node node, List<String> paragraphs) {
    String kind =
        node.type() == ResourceType.MODEL
            ? node.materialization() + " model"
            : node.type().toString();
    paragraphs.add("`" + node.id() + "`: " + (node.broken() ? "it has a fault" : kind));
    if (!node.broken()) {
      paragraphs.add(code("sql", node.referenced().render()));
      paragraphs.add(description(node.properties()));
      paragraphs.add(listed(Columns.distinct(node.properties())));
    }
  }

  private void describe(Mention mention, Symbol.OfMacro macro, List<String> paragraphs) {
    paragraphs.add(code("jinja", signature(macro.named())));
    paragraphs.add(documentation(macro.named()));
    if (macro.runs() != macro.named()) {
      paragraphs.add("On " + graph.project().dialect() + " it runs `" + macro.runs().name() + "`.");
    }
    if (mention.kind() != Mention.Kind.DEFINITION) {
      expansions(mention, macro.named(), paragraphs);
    }
  }

  /** The macro's entry in YAML, or else the comment just above it. */
  private String documentation(Macro macro) {
    try {
      return graph
          .macros()
          .definition(macro)
          .flatMap(definition -> graph.project().packages().named(definition.packageName()))
          .flatMap(owner -> graph.declarations().macroProperties(owner, macro.name()))
          .map(
              entry ->
                  (description(entry) + "\n\n" + listed(entry.get("arguments").items())).strip())
          .orElseGet(() -> commentAbove(macro.block().whole()));
    } catch (Fault reportedInItsFile) {
      return commentAbove(macro.block().whole());
    }
  }

  private static String commentAbove(Span block) {
    String before = block.file().text().substring(0, block.start()).stripTrailing();
    int opener = before.lastIndexOf("{#");
    return opener >= 0 && before.endsWith("#}") && opener + 4 <= before.length()
        ? before
            .substring(opener + 2, before.length() - 2)
            .replaceAll("^-|-$", "")
            .stripIndent()
            .strip()
        : "";
  }

  /** A call in a macro gives something only when a node leads to it. */
  private void expansions(Mention mention, Macro macro, List<String> paragraphs) {
    Span name = mention.span();
    BiPredicate<Macro, Span> thisCall =
        (called, site) ->
            called == macro && site.file() == name.file() && site.start() == name.start();
    List<Node> own = document.nodes();
    Stream<Node> nodes = own.isEmpty() ? Callers.candidates(graph, enclosing(name)) : own.stream();
    Trace trace =
        nodes
            .map(node -> Trace.of(document, node, thisCall))
            .filter(traced -> !traced.results().isEmpty())
            .findFirst()
            .orElse(null);
    if (trace != null) {
      List<String> texts =
          trace.results().stream().map(Py::str).map(String::strip).distinct().toList();
      paragraphs.add(
          (own.isEmpty() ? "In `" + trace.compiled().node().name() + "`, this" : "This")
              + " call expands to"
              + (texts.size() > MOST_EXPANSIONS ? ", among others:" : ":"));
      texts.stream().limit(MOST_EXPANSIONS).forEach(text -> paragraphs.add(code("sql", text)));
    }
  }

  private static Set<String> enclosing(Span place) {
    return Mention.in(place.file()).stream()
        .filter(
            found -> found.kind() == Mention.Kind.DEFINITION && found.span().end() <= place.start())
        .reduce((earlier, later) -> later)
        .map(definition -> Set.of(definition.name()))
        .orElse(Set.of());
  }

  private static String description(Yaml entry) {
    return entry.get("description").stringOr("");
  }

  private static String listed(List<Yaml> entries) {
    return entries.stream()
        .map(entry -> "- `" + entry.get("name").stringOr("") + "` " + description(entry).strip())
        .collect(joining("\n"));
  }

  private static String code(String language, String text) {
    String shown = text.length() > LONGEST_CODE ? text.substring(0, LONGEST_CODE) + "…" : text;
    String fence = "```";
    while (shown.contains(fence)) {
      fence += "`";
    }
    return fence + language + "\n" + shown + "\n" + fence;
  }
}
