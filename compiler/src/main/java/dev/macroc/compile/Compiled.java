package dev.macroc.compile;

import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import dev.macroc.warehouse.Session;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What became of one node.
 *
 * @param sql its query with its ephemeral parents' CTEs, or null if it failed or has no SQL
 * @param session what it sent to the warehouse and asked of it; after a plan, the plan is here
 */
public record Compiled(Node node, @Nullable Rendered sql, Session session, Messages messages) {
  /** This node with one more fault, and so with no SQL. */
  public Compiled failing(Diagnostic fault) {
    Messages.Collector all = new Messages.Collector(node.declaration());
    messages.logs().forEach(all::log);
    messages.diagnostics().forEach(all::add);
    all.add(fault);
    return new Compiled(node, null, session, all.messages());
  }

  /** Its first error, to throw from the work that needed this node. */
  Optional<Fault> fault() {
    return messages.diagnostics().stream()
        .filter(Diagnostic::isError)
        .findFirst()
        .map(Diagnostic::fault);
  }

  public boolean failed() {
    return messages.hasErrors();
  }
}
