package dev.macroc.compile;

import static java.util.Objects.requireNonNull;

import dev.macroc.compile.context.ExecuteContext;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Project;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import java.util.List;
import java.util.Map;

/** Runs one node as {@code dbt build} would: its query, and then the materialization around it. */
final class Materializer {
  private final Compilation compilation;
  private final Node node;
  private final Session session;
  private final Messages.Collector messages;

  Materializer(Compilation compilation, Node node, Session session, Messages.Collector messages) {
    this.compilation = compilation;
    this.node = node;
    this.session = session;
    this.messages = messages;
  }

  /** Gives the node's query. */
  Rendered run() {
    if (node.type() == ResourceType.FUNCTION) {
      throw new Fault(
          "unsupported", "macroc compiles a function's body, but cannot plan its CREATE statement");
    }
    if (node.materialization().equals("incremental")
        && node.config().get("incremental_strategy").equals("microbatch")) {
      return runBatches();
    }
    ExecuteContext context = compilation.context(node, session, messages);
    Rendered sql = compilation.query(context);
    if (node.type() == ResourceType.OPERATION) {
      if (!sql.text().isBlank()) {
        session.execute(sql, false);
      }
    } else if (node.type() == ResourceType.TEST
        || (node.type().isRefable() && !node.isEphemeral())) {
      materialize(context, sql);
    }
    return sql;
  }

  private Rendered runBatches() {
    Project project = compilation.graph().project();
    boolean refresh =
        node.config().get("full_refresh") instanceof Boolean own
            ? own
            : session.scenario() == Scenario.FULL_REFRESH;
    boolean fromBeginning = refresh || session.scenario() == Scenario.FIRST_RUN;
    Rendered first = null;
    for (Batch batch : Batch.of(node.config(), project.base().startedAt(), fromBeginning)) {
      ExecuteContext context = compilation.context(node, session, messages);
      batch.applyTo(context);
      if (first != null || !fromBeginning) {
        context.define("is_incremental", (Callable) arguments -> true);
        context.define("should_full_refresh", (Callable) arguments -> false);
      }
      Rendered sql = compilation.query(context);
      materialize(context, sql);
      session.cache().refresh();
      first = first == null ? sql : first;
    }
    return requireNonNull(first);
  }

  private void materialize(ExecuteContext context, Rendered sql) {
    Object materialization =
        compilation
            .graph()
            .macros()
            .namespace(node.packageName())
            .materialization(node.materialization());
    context.defineSql(sql);
    resolveForeignKeys(context, context.model());
    if (context.model().get("columns") instanceof Map<?, ?> columns) {
      columns.values().forEach(column -> resolveForeignKeys(context, column));
    }
    context.callMacro("_enter_node", Arguments.EMPTY);
    context.call(materialization, Arguments.EMPTY);
    if (!context.ranMain()) {
      throw new Fault(
          "invalid-materialization",
          "the materialization '" + node.materialization() + "' sent no statement called 'main'");
    }
    context.callMacro("_leave_node", Arguments.EMPTY);
  }

  @SuppressWarnings("unchecked") // Every dict takes any value.
  private void resolveForeignKeys(ExecuteContext context, Object owner) {
    if (owner instanceof Map<?, ?> fields
        && fields.get("constraints") instanceof List<?> constraints) {
      for (Object constraint : constraints) {
        ((Map<Object, Object>) constraint)
            .computeIfPresent(
                "to",
                (key, call) -> Py.str(context.evaluate(Yaml.of(call, node.properties().span()))));
      }
    }
  }
}
