package dev.macroc.warehouse;

import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.described.World;
import java.time.Instant;
import java.util.List;

/** A warehouse that is never connected to. Threads share it, and each node gets a session. */
public final class Warehouse implements AutoCloseable {
  private final Scenario scenario;
  private final World world;

  private Warehouse(Scenario scenario, World world) {
    this.scenario = scenario;
    this.world = world;
  }

  /** A database that holds nothing, but for a node's own table where the scenario needs it. */
  public static Warehouse empty(
      Dialect dialect, Scenario scenario, Upstream upstream, Instant now) {
    return new Warehouse(scenario, new World(dialect, upstream, null, now));
  }

  /**
   * The database as each node finds it when {@code dbt build} reaches that node.
   *
   * @throws dev.macroc.diagnostic.Fault if a fixture names a node that the project lacks
   */
  public static Warehouse described(
      Dialect dialect, Scenario scenario, Upstream upstream, Instant now, Description description) {
    return new Warehouse(scenario, new World(dialect, upstream, description, now));
  }

  /** Starts a node's conversation. What it changes, no other session sees. */
  public Session open(String nodeId) {
    return open(nodeId, scenario);
  }

  /** The same in another scenario, which shares all that is known of the other nodes. */
  public Session open(String nodeId, Scenario other) {
    return world.open(nodeId, other);
  }

  /** The sources whose YAML alone has decided an answer so far, in order of name. */
  public List<String> sourcesKnownFromYaml() {
    return world.sourcesKnownFromYaml();
  }

  @Override
  public void close() {
    world.close();
  }
}
