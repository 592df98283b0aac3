package dev.macroc;

import com.google.common.collect.Iterables;
import dev.macroc.check.Checked;
import dev.macroc.check.Checker;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.CompileOptions;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.Graph;
import dev.macroc.compile.WholeGraph;
import dev.macroc.compile.artifact.TargetFolder;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.compile.select.Selector;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One command's pass over the selected nodes, on every core. */
final class Run {
  private final Graph graph;
  private final CompileOptions options;
  private final Selector.Selected selection;
  private final Progress progress;
  private List<String> sourcesKnownFromYaml = List.of();

  Run(Graph graph, CompileOptions options, Selector.Selected selection, Progress progress) {
    this.graph = graph;
    this.options = options;
    this.selection = selection;
    this.progress = progress;
  }

  List<Node> selected() {
    return selection.nodes();
  }

  /** The selected nodes that have SQL and, as in dbt, the ephemeral models that they take in. */
  List<Node> compilable() {
    Set<Node> wanted =
        Selector.reach(
            selected(),
            node -> graph.parents(node).stream().filter(Node::isEphemeral).toList(),
            Integer.MAX_VALUE);
    return graph.whole().nodes().stream()
        .filter(node -> node.hasSql() && wanted.contains(node))
        .toList();
  }

  /** The selected nodes that build something, between the hooks that start and end a run. */
  List<Node> plannable() {
    return selected().stream()
        .filter(
            node ->
                node.hasSql()
                    && (node.type() == ResourceType.OPERATION
                        || (node.isStored() && node.type() != ResourceType.FUNCTION)))
        .sorted(
            Comparator.comparing(
                node ->
                    node.declaration().detail() instanceof Declaration.HookIndex hook
                        ? (hook.moment().endsWith("start") ? -1 : 1)
                        : 0))
        .toList();
  }

  List<Compiled> each(List<Node> nodes, BiFunction<Compilation, Node, Compiled> work) {
    try (Compilation compilation = new Compilation(graph, options, this::selected)) {
      List<Compiled> results = map(nodes, node -> work.apply(compilation, node));
      sourcesKnownFromYaml = compilation.warehouse().sourcesKnownFromYaml();
      return results;
    }
  }

  private <R> List<R> map(List<Node> nodes, Function<Node, R> work) {
    AtomicInteger done = new AtomicInteger();
    return graph
        .workers()
        .map(
            nodes,
            node -> {
              R result = work.apply(node);
              progress.nodeDone(done.incrementAndGet(), nodes.size());
              return result;
            });
  }

  CheckResult check() {
    CompileOptions mapped = options.withRender(options.render().withSourceMap(true));
    try (Compilation compilation = new Compilation(graph, mapped, this::selected)) {
      Checker checker = new Checker(compilation);
      List<Checked> checked = map(compilable(), checker::check);
      Result result = compiled(checked.stream().map(Checked::compiled).toList());
      List<Diagnostic> all = new ArrayList<>(result.diagnostics());
      all.addAll(checker.checkProject(selected()));
      return new CheckResult(
          new Result(
              result.dialect(),
              result.nodes(),
              List.copyOf(all),
              result.logs(),
              compilation.warehouse().sourcesKnownFromYaml()),
          checker.summarize(checked));
    }
  }

  Result write(TargetFolder target, boolean withManifest) {
    graph.whole().brokenFiles().forEach(target::clear);
    List<Node> nodes = compilable();
    Set<Node> overwritten = TargetFolder.overwritten(nodes);
    List<Compiled> results =
        each(
            nodes,
            (compilation, node) -> {
              Compiled compiled = compilation.compile(node);
              return overwritten.contains(node) ? compiled : written(compiled, target);
            });
    graph.whole().nodes().stream().filter(Node::broken).forEach(node -> target.update(node, null));
    if (withManifest) {
      target.writeManifest(graph, results);
    }
    return compiled(results);
  }

  private static Compiled written(Compiled compiled, TargetFolder target) {
    Rendered sql = compiled.sql();
    try {
      target.update(compiled.node(), sql == null ? null : sql.text());
      return compiled;
    } catch (Fault fault) {
      return compiled.failing(fault.diagnostic());
    }
  }

  Result compiled(List<Compiled> results) {
    return result(
        results, results.stream().map(compiled -> NodeResult.compiled(graph, compiled)).toList());
  }

  /** As in dbt, a fault in any file counts, whether or not its node is selected. */
  Result result(List<Compiled> results, List<NodeResult> nodes) {
    WholeGraph whole = graph.whole();
    Set<Diagnostic> diagnostics = new LinkedHashSet<>(whole.diagnostics());
    diagnostics.addAll(selection.warnings());
    Set<Node> reported = new HashSet<>();
    List<String> logs = new ArrayList<>();
    for (Compiled compiled : results) {
      reported.add(compiled.node());
      diagnostics.addAll(compiled.messages().diagnostics());
      logs.addAll(compiled.messages().logs());
    }
    for (Node node : Iterables.concat(whole.nodes(), whole.disabled())) {
      if (!reported.contains(node)) {
        diagnostics.addAll(graph.diagnostics(node));
      }
    }
    return new Result(
        graph.project().dialect(), nodes, List.copyOf(diagnostics), logs, sourcesKnownFromYaml);
  }
}
