package dev.macroc.compile.context;

import static dev.macroc.jinja.value.None.NONE;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.Reference;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.project.CopyOnRead;
import dev.macroc.warehouse.adapter.Adapter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * dbt's parse phase. Its SQL is thrown away: what counts is which {@code config} and {@code ref}
 * calls are made. No other node is known yet, so every reference gives the node's own relation.
 */
public final class ParseContext extends Context {

  private static final Methods<ParseContext> CONFIG =
      ConfigReader.methods(ParseContext::configMethod);

  /** The settings of one {@code config} call, and where it was made. */
  public record ConfigCall(Map<?, ?> settings, @Nullable Span place) {}

  private final Supplier<Node> draft;
  private final boolean naming;
  private final List<ConfigCall> configCalls = new ArrayList<>();
  private final List<Reference.Use> references = new ArrayList<>();
  private boolean sawNode;

  private ParseContext(
      Scope scope,
      String packageName,
      Declaration node,
      Supplier<Node> draft,
      Messages.Collector messages,
      boolean naming) {
    super(
        scope,
        packageName,
        node.place(),
        scope.parsing(naming ? null : node).withLenientUndefined(true),
        messages);
    this.draft = draft;
    this.naming = naming;
  }

  /** For a node's own code. {@code draft} is the node as dbt_project.yml alone configures it. */
  public static ParseContext of(
      Scope scope, Declaration node, Supplier<Node> draft, Messages.Collector messages) {
    return new ParseContext(
        scope, node.packageName(), node, Suppliers.memoize(draft::get), messages, false);
  }

  /**
   * For {@code generate_schema_name} and its kin, which run in their own package and need their
   * vars.
   */
  public static ParseContext forNaming(
      Scope scope, String packageName, Node node, Messages.Collector messages) {
    return new ParseContext(scope, packageName, node.declaration(), () -> node, messages, true);
  }

  public List<ConfigCall> configCalls() {
    return configCalls;
  }

  public List<Reference.Use> references() {
    return references;
  }

  /** Whether anything rendered here could depend on which node it was for. */
  public boolean sawNode() {
    return sawNode;
  }

  @Override
  Node node() {
    sawNode = true;
    return draft.get();
  }

  @Override
  public Object refer(Reference reference) {
    references.add(new Reference.Use(reference, renderer.position(), renderer.stack()));
    return node().relation();
  }

  @Override
  Object phased(String name) {
    return switch (name) {
      case "execute" -> false;
      case "config" -> new ConfigCalls();
      case "model" -> CopyOnRead.of(NodeDict.sparse(node(), scope));
      case "graph" -> new Dict();
      case "selected_resources" -> new ArrayList<>();
      default -> requireNonNull(project.base().get(name));
    };
  }

  @Override
  Adapter adapter() {
    return Adapter.parsing(project.dialect(), this);
  }

  @Override
  @Nullable Object missingVar() {
    return naming ? null : NONE;
  }

  private void configure(Map<?, ?> settings) {
    configCalls.add(new ConfigCall(settings, renderer.position()));
  }

  private Object configMethod(Args args) {
    if (args.function().equals("set")) {
      configure(Map.of(args.get("name"), args.get("value")));
    }
    return args.function().startsWith("persist_") ? (Object) false : "";
  }

  /** {@code config} in this phase takes settings and answers no question about them. */
  private final class ConfigCalls implements Callable {
    @Override
    public Object call(Arguments arguments) {
      List<Object> positional = arguments.positional();
      if (positional.isEmpty() && !arguments.keywords().isEmpty()) {
        configure(arguments.keywords());
      } else if (positional.size() == 1
          && arguments.keywords().isEmpty()
          && positional.get(0) instanceof Map<?, ?> settings) {
        configure(new Dict(settings));
      } else {
        throw new Fault("invalid-config", "config() takes either keyword arguments or one dict");
      }
      return "";
    }

    @Override
    public @Nullable Object attribute(String name) {
      return CONFIG.bind(ParseContext.this, name);
    }
  }
}
