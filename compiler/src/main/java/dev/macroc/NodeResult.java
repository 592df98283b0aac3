package dev.macroc;

import dev.macroc.compile.Compiled;
import dev.macroc.compile.Graph;
import dev.macroc.compile.Statements;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.jinja.Rendered;
import dev.macroc.warehouse.Question;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One node of a project, and what a command made of it.
 *
 * @param id dbt's unique id, such as {@code model.shop.orders}
 * @param type dbt's resource type, such as {@code model}
 * @param path its file, relative to the project
 * @param selector a value for {@code --select} that picks it
 * @param sql its compiled query; null if it failed, has no SQL, or was only listed
 * @param statements what a run would send, without semicolons; empty unless it was planned
 * @param questions what it asked of the warehouse, in order
 * @param fields the node as dbt's manifest describes it
 */
public record NodeResult(
    String id,
    String name,
    String type,
    String path,
    String selector,
    @Nullable String sql,
    List<String> statements,
    List<Question> questions,
    boolean failed,
    Map<String, Object> fields) {

  static NodeResult listed(Graph graph, Node node) {
    return of(graph, node, null, List.of(), List.of(), node.broken());
  }

  static NodeResult compiled(Graph graph, Compiled compiled) {
    return of(
        graph,
        compiled.node(),
        compiled.sql(),
        List.of(),
        compiled.session().questions(),
        compiled.failed());
  }

  static NodeResult planned(Graph graph, Compiled plan) {
    List<String> statements = plan.failed() ? List.of() : Statements.of(plan.session());
    return of(
        graph, plan.node(), plan.sql(), statements, plan.session().questions(), plan.failed());
  }

  private static NodeResult of(
      Graph graph,
      Node node,
      @Nullable Rendered sql,
      List<String> statements,
      List<Question> questions,
      boolean failed) {
    return new NodeResult(
        node.id(),
        node.name(),
        node.type().toString(),
        node.declaration().file().content().path(),
        selector(node),
        sql == null ? null : sql.text(),
        statements,
        questions,
        failed,
        NodeDict.whole(node, graph));
  }

  private static String selector(Node node) {
    if (node.type() == ResourceType.SOURCE) {
      return node.id().replaceFirst("\\.", ":");
    }
    return node.type().isDescriptive()
        ? node.type() + ":" + node.packageName() + "." + node.name()
        : String.join(".", node.declaration().fqn());
  }
}
