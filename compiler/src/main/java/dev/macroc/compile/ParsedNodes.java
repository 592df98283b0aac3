package dev.macroc.compile;

import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.jinja.RenderObserver;
import dev.macroc.jinja.RenderOptions;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The nodes that have been through the parse phase. They may outlive one {@link Graph}. */
final class ParsedNodes {
  private final Map<Declaration, Node> nodes = new ConcurrentHashMap<>();
  private final Function<@Nullable Declaration, @Nullable RenderObserver> observers;

  /** {@code observers} gives what hears the parse of a node or, for null, the naming of any. */
  ParsedNodes(Function<@Nullable Declaration, @Nullable RenderObserver> observers) {
    this.observers = observers;
  }

  @Nullable Node get(Declaration declared) {
    return nodes.get(declared);
  }

  /** Two threads may parse one node at once. Both go on with the first result. */
  Node keep(Node parsed) {
    return Objects.requireNonNullElse(nodes.putIfAbsent(parsed.declaration(), parsed), parsed);
  }

  void dropIf(Predicate<Node> outdated) {
    nodes.values().removeIf(outdated);
  }

  RenderOptions observing(@Nullable Declaration node, RenderOptions options) {
    return options.withObserver(observers.apply(node));
  }
}
