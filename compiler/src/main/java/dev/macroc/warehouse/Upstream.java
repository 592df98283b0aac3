package dev.macroc.warehouse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the warehouse needs to know about the project. Any thread may ask. */
public interface Upstream {
  enum Kind {
    SOURCE,
    SEED,
    MODEL,
    SNAPSHOT
  }

  /**
   * A source, or a node that is built as a relation or is ephemeral.
   *
   * @param reference how a fixture names it, such as {@code ref('orders')}
   * @param config its config, as a template's values
   * @param columns those that its YAML lists
   */
  record Resource(
      String id,
      Kind kind,
      String reference,
      Relation relation,
      Map<String, Object> config,
      List<DeclaredColumn> columns,
      @Nullable Path seedFile) {}

  record DeclaredColumn(String name, @Nullable String dataType, boolean quote) {}

  /** The enabled nodes and sources. This is asked once, and only if a node has a question. */
  List<Resource> nodes();

  /**
   * A model or snapshot that is built as a relation. This may be far cheaper than {@link #nodes}.
   */
  Optional<Resource> built(String id);

  /** Whether an id is that of a node which takes part in a run, unlike a macro test's. */
  boolean includes(String id);

  /** The ids of what a node of any kind depends on directly. The graph has no cycles. */
  List<String> parents(String id);

  /**
   * Renders a node afresh, and keeps what it logs to itself.
   *
   * @return its SQL, with the CTEs of its ephemeral parents
   */
  String compile(String id, Session session);

  /** Renders a node and its materialization afresh, so that its plan is sent to the session. */
  void run(String id, Session session);
}
