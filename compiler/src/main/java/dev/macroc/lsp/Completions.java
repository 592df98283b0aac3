package dev.macroc.lsp;

import com.google.common.collect.Streams;
import dev.macroc.compile.Graph;
import dev.macroc.compile.macro.Namespace;
import dev.macroc.compile.node.Declaration;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Py;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** What may be typed at the cursor. It goes by the text before it, which need not parse. */
final class Completions {
  static final List<String> TRIGGERS = List.of("'", "\"", ".");

  private static final int LOOK_BACK = 400;
  private static final Pattern IN_ARGUMENT =
      Pattern.compile(
          "(?U)\\b(?<function>ref|source|var)\\s*\\(\\s*"
              + "(?:['\"](?<first>[^'\"\\n]*)['\"]\\s*,\\s*)?['\"][\\w.-]*\\z");
  private static final Pattern IN_NAME =
      Pattern.compile("(?U)(?:(?<![\\w])(?<qualifier>\\w+)[\"`]?\\.)?\\w*\\z");

  private final Document document;
  private final Graph graph;

  Completions(Document document) {
    this.document = document;
    this.graph = document.graph();
  }

  List<CompletionItem> at(Position position) {
    return document.cursor(position).stream().flatMap(this::items).distinct().toList();
  }

  private Stream<CompletionItem> items(Span cursor) {
    String before = cursor.file().text().substring(0, cursor.start());
    String tail = before.substring(Math.max(0, before.length() - LOOK_BACK));
    Matcher argument = IN_ARGUMENT.matcher(tail);
    if (argument.find()) {
      return switch (argument.group("function")) {
        case "ref" -> refs(argument.group("first"));
        case "source" -> sources(argument.group("first"));
        default -> argument.group("first") == null ? vars() : Stream.empty();
      };
    }
    Matcher name = IN_NAME.matcher(tail);
    if (!name.find() || tail.startsWith("'", name.start() - 1)) {
      return Stream.empty();
    }
    if (Tags.endsInside(before)) {
      return macros(name.group("qualifier"));
    }
    return Columns.at(document, cursor, name.group("qualifier")).stream()
        .map(field -> item(field.name(), CompletionItemKind.Field, field.type()));
  }

  private Stream<CompletionItem> refs(@Nullable String packageName) {
    return graph.declarations().nodes().stream()
        .filter(node -> node.type().isRefable())
        .filter(node -> packageName == null || packageName.equals(node.packageName()))
        .map(
            node ->
                item(
                    node.name(),
                    CompletionItemKind.Class,
                    node.type() + " in " + node.packageName()));
  }

  private Stream<CompletionItem> sources(@Nullable String source) {
    List<Declaration> nodes = graph.declarations().nodes();
    return source == null
        ? nodes.stream()
            .map(Declaration::sourceName)
            .filter(Objects::nonNull)
            .map(name -> item(name, CompletionItemKind.Module, "source"))
        : nodes.stream()
            .filter(node -> source.equals(node.sourceName()))
            .map(node -> item(node.name(), CompletionItemKind.Class, "table of " + source));
  }

  private Stream<CompletionItem> vars() {
    return graph.project().varsFor(document.owner().name()).entrySet().stream()
        .filter(var -> graph.project().packages().named(Py.str(var.getKey())).isEmpty())
        .map(
            var ->
                item(Py.str(var.getKey()), CompletionItemKind.Variable, Py.repr(var.getValue())));
  }

  private Stream<CompletionItem> macros(@Nullable String packageName) {
    if (packageName != null) {
      Map<String, Object> macros = graph.macros().of(packageName);
      return macros.keySet().stream().flatMap(name -> macro(name, macros.get(name)));
    }
    Namespace namespace = graph.macros().namespace(document.owner().name());
    return Stream.of(
            Streams.stream(namespace.names()).flatMap(name -> macro(name, namespace.macro(name))),
            graph.macros().packageNames().stream()
                .map(name -> item(name, CompletionItemKind.Module, "package")),
            Stream.of("ref", "source", "var", "env_var", "config")
                .map(name -> item(name, CompletionItemKind.Function, "dbt")))
        .flatMap(items -> items);
  }

  /** Variants and materializations are never called by name. */
  private static Stream<CompletionItem> macro(String name, @Nullable Object value) {
    return value instanceof Macro macro
            && macro.block().tag().equals("macro")
            && !name.contains("__")
        ? Stream.of(item(name, CompletionItemKind.Function, Hovers.signature(macro)))
        : Stream.empty();
  }

  private static CompletionItem item(
      String label, CompletionItemKind kind, @Nullable String detail) {
    CompletionItem item = new CompletionItem(label);
    item.setKind(kind);
    item.setDetail(detail);
    return item;
  }
}
