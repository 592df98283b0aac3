package dev.macroc.simulate;

import dev.macroc.compile.GraphUpstream;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads the nodes' tables after each step, and remembers them to tell what the next one changed.
 */
final class Observer {
  private final DuckDb duckDb;
  private final Map<String, TableContents> lastSeen = new HashMap<>();

  Observer(DuckDb duckDb) {
    this.duckDb = duckDb;
  }

  /** A node's table. What is unsound in it goes to {@code messages}. */
  SimulatedTable observe(Node node, Messages.Collector messages) {
    Grain grain = Grain.of(GraphUpstream.describe(node));
    try {
      return observe(node, grain, messages);
    } catch (Fault fault) {
      // A first run never uses the key, and a custom materialization may lack dbt's meta columns.
      SimulatedTable table = observe(node, Grain.NONE, messages);
      messages.add(
          Diagnostic.warning(
                  "unchecked-table",
                  "cannot check "
                      + node.name()
                      + ", whose key or meta columns do not fit its table")
              .note(fault.diagnostic().message()));
      return table;
    }
  }

  private SimulatedTable observe(Node node, Grain grain, Messages.Collector messages) {
    String table = node.relation().render();
    TableContents before = lastSeen.getOrDefault(node.id(), TableContents.EMPTY);
    TableContents now = TableContents.read(duckDb, table, grain);
    if (!now.entries().equals(before.entries())) {
      Soundness.check(duckDb, node.name(), table, grain).forEach(messages::add);
    }
    lastSeen.put(node.id(), now);
    return now.since(before);
  }
}
