package dev.macroc.lsp;

import dev.macroc.compile.Graph;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.macro.Namespace;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.yaml.Yaml;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what mentions mean in the files of one package. */
final class Symbols {
  private final Graph graph;
  private final DbtPackage owner;
  private final Namespace namespace;

  Symbols(Graph graph, DbtPackage owner) {
    this.graph = graph;
    this.owner = owner;
    this.namespace = graph.macros().namespace(owner.name());
  }

  Optional<Symbol> resolve(Mention mention) {
    return switch (mention.kind()) {
      case CALL -> macro(namespace.find(mention.dottedName()));
      case DEFINITION -> macro(graph.macros().of(owner.name()).get(mention.name()));
      case DISPATCH ->
          variant(mention, mention.scope()).map(runs -> new Symbol.OfMacro(runs, runs));
      case REF, SOURCE -> node(mention).map(Symbol.OfNode::new);
      case VAR -> Optional.of(new Symbol.OfVar(mention.name()));
    };
  }

  /** The setting that gives a var its value, unless {@code --vars} does. */
  Optional<Yaml> setting(String var) {
    return Stream.of(graph.project().root(), owner)
        .flatMap(setter -> Stream.of(setter.vars().get(owner.name()), setter.vars()))
        .filter(Yaml::isMapping)
        .map(vars -> vars.entries().get(var))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** The name that dispatches to a variant: {@code cents} for {@code postgres__cents}. */
  static String withoutAdapter(String macroName) {
    return macroName.replaceFirst("^[a-z]+__", "");
  }

  private Optional<Symbol> macro(@Nullable Object value) {
    return value instanceof Macro macro
        ? Optional.of(new Symbol.OfMacro(macro, dispatchedBy(macro).orElse(macro)))
        : Optional.empty();
  }

  private Optional<Macro> dispatchedBy(Macro macro) {
    Span body = macro.block().body();
    if (!body.text().contains("dispatch")) {
      return Optional.empty();
    }
    List<Mention> dispatches =
        Mention.in(new SourceFile("", body.text())).stream()
            .filter(mention -> mention.kind() == Mention.Kind.DISPATCH)
            .filter(mention -> mention.name().equals(macro.name()))
            .toList();
    String home = graph.macros().definition(macro).map(Macros.Definition::packageName).orElse(null);
    return dispatches.stream()
        .findFirst()
        .flatMap(mention -> variant(mention, mention.scope()).or(() -> variant(mention, home)));
  }

  private Optional<Macro> variant(Mention dispatch, @Nullable String packageName) {
    try {
      return namespace.dispatch(dispatch.name(), packageName) instanceof Macro macro
          ? Optional.of(macro)
          : Optional.empty();
    } catch (Fault noVariant) {
      return Optional.empty();
    }
  }

  /** Unlike a compile, this also leads to a node that is broken, disabled or private. */
  private Optional<Declaration> node(Mention mention) {
    List<String> nearest = List.of(owner.name(), graph.project().root().name());
    return graph.declarations().nodes().stream()
        .filter(node -> node.name().equals(mention.name()) && fits(node, mention))
        .max(
            Comparator.<Declaration, Boolean>comparing(node -> graph.node(node).isEnabled())
                .thenComparing(node -> nearest.lastIndexOf(node.packageName())));
  }

  private static boolean fits(Declaration node, Mention mention) {
    if (mention.kind() == Mention.Kind.SOURCE) {
      return node.type() == ResourceType.SOURCE
          && Objects.equals(node.sourceName(), mention.scope());
    }
    Declaration.Version version = node.version();
    return node.type().isRefable()
        && (mention.scope() == null || mention.scope().equals(node.packageName()))
        && (version == null
            || (mention.version() == null
                ? version.isLatest()
                : Py.str(version.version()).equals(mention.version())));
  }
}
