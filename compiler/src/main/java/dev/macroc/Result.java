package dev.macroc;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * What a command did.
 *
 * @param nodes the selected nodes, each after its parents
 * @param diagnostics every fault and warning, in an order that does not depend on threads
 * @param logs what templates passed to {@code print} and {@code log(info=true)}
 * @param sourcesKnownFromYaml the sources whose columns were taken on trust from their YAML
 */
public record Result(
    Dialect dialect,
    List<NodeResult> nodes,
    List<Diagnostic> diagnostics,
    List<String> logs,
    List<String> sourcesKnownFromYaml) {
  /** Whether there was no error. */
  public boolean succeeded() {
    return diagnostics.stream().noneMatch(Diagnostic::isError);
  }

  /**
   * The node with a name or a unique id.
   *
   * @throws NoSuchElementException if it is not among {@link #nodes}
   */
  public NodeResult node(String nameOrId) {
    return nodes.stream()
        .filter(node -> node.name().equals(nameOrId) || node.id().equals(nameOrId))
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException("No selected node is called " + nameOrId));
  }
}
