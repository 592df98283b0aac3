package dev.macroc.check;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Rendered;
import dev.macroc.sql.validate.Fragment;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Tables;
import dev.macroc.sql.validate.Validator;
import dev.macroc.warehouse.Session;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Checks the nodes of one compilation, which must keep source maps. Any number of threads may use
 * it at once, each with the deep stack that {@code Workers} gives.
 */
public final class Checker {
  private final Compilation compilation;
  private final Dialect dialect;
  private final Suppressions suppressions;

  /**
   * Reads the project's suppressions.
   *
   * @throws dev.macroc.diagnostic.Fault if they are malformed
   */
  public Checker(Compilation compilation) {
    this.compilation = compilation;
    this.dialect = compilation.graph().project().dialect();
    this.suppressions = new Suppressions(compilation.graph().project().settings());
  }

  /** Compiles a node, and checks its SQL, its config and the statements that would build it. */
  public Checked check(Node node) {
    Compiled compiled = compilation.compile(node);
    Messages.Collector messages = new Messages.Collector(node.declaration());
    compiled.messages().logs().forEach(messages::log);
    compiled.messages().diagnostics().forEach(messages::add);
    NodeCheck check = new NodeCheck(compilation, compiled);
    List<Diagnostic> found = messages.attempt(check::findings);
    int suppressed = 0;
    for (Diagnostic finding : found == null ? List.<Diagnostic>of() : found) {
      if (suppressions.hides(finding, node, dialect)) {
        suppressed++;
      } else {
        messages.add(finding);
      }
    }
    Compiled result = new Compiled(node, compiled.sql(), compiled.session(), messages.messages());
    return new Checked(result, check.inputs(), check.planned(), check.obstacle(), suppressed);
  }

  /**
   * Checks any rendered SQL: whole statements, or a fragment such as an expression or a list of
   * CTEs. Each finding is placed at its source, as far as the text's source map tells.
   */
  public static List<Diagnostic> checkSql(Rendered sql, Dialect dialect, Tables tables) {
    return Fragment.fitting(sql.text(), dialect).validate(sql.text(), dialect, tables).stream()
        .map(new Origins(sql)::place)
        .toList();
  }

  /** Checks the statements that a run has sent, each against the tables as they then were. */
  public List<Diagnostic> checkStatements(Compiled run) {
    Messages.Collector messages = new Messages.Collector(run.node().declaration());
    for (Session.Statement sent : run.session().statements()) {
      Validator.validate(sent.sql().text(), dialect, sent.tables()).findings().stream()
          .map(new Origins(sent.sql())::place)
          .filter(finding -> !suppressions.hides(finding, run.node(), dialect))
          .forEach(messages::add);
    }
    return messages.messages().diagnostics();
  }

  /** What a node's SQL shows with nothing known of its tables, which needs no other node. */
  public List<Diagnostic> checkAlone(Compiled compiled) {
    Rendered sql = compiled.sql();
    Node node = compiled.node();
    if (sql == null
        || node.type() == ResourceType.FUNCTION
        || new NodeCheck(compilation, compiled).hasCustomMaterialization()) {
      return List.of();
    }
    return Validator.validate(sql.text(), dialect, Tables.NONE).findings().stream()
        .map(new Origins(sql)::place)
        .filter(finding -> !suppressions.hides(finding, node, dialect))
        .toList();
  }

  /** Findings about the project as a whole, from what these nodes use. */
  public List<Diagnostic> checkProject(List<Node> nodes) {
    return UnlistedPackages.check(compilation.graph(), nodes).stream()
        .filter(finding -> !suppressions.hides(finding, null, dialect))
        .toList();
  }

  public Summary summarize(List<Checked> nodes) {
    Map<String, String> unplanned = new TreeMap<>();
    for (Checked node : nodes) {
      if (node.obstacle() != null) {
        unplanned.put(node.compiled().node().id(), node.obstacle());
      }
    }
    return new Summary(
        count(nodes, Coverage.COMPLETE),
        count(nodes, Coverage.LISTED),
        count(nodes, Coverage.OPEN),
        count(nodes, null),
        (int) nodes.stream().filter(Checked::planned).count(),
        unplanned,
        nodes.stream().mapToInt(Checked::suppressed).sum());
  }

  private static int count(List<Checked> nodes, @Nullable Coverage inputs) {
    return (int) nodes.stream().filter(node -> node.inputs() == inputs).count();
  }
}
