package dev.macroc.testing;

import com.google.common.base.Suppliers;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.CompileOptions;
import dev.macroc.compile.Graph;
import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.PackageFile;
import dev.macroc.testing.spec.MacroTest;
import dev.macroc.warehouse.Description;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The graph and the warehouse of one dialect, which all its tests and threads share. */
public final class Stage implements AutoCloseable {
  private static final String STAND_IN = "macro_test";

  final Dialect dialect;
  final Graph graph;
  private final TestEnvironment environment;
  private final Description description;
  private final Supplier<Graph> refreshing;
  private final Supplier<Node> standIn = Suppliers.memoize(this::declareStandIn);
  private final Map<Scenario, Compilation> compilations = new ConcurrentHashMap<>();

  Stage(TestEnvironment environment, Dialect dialect) {
    this.environment = environment;
    this.dialect = dialect;
    this.graph = new Graph(environment.project(dialect, false), environment.observer);
    this.description = Description.read(graph.project(), environment.options.catalog);
    // A model's config can depend on the flag, so a full refresh parses the project again.
    this.refreshing =
        Suppliers.memoize(
            () -> new Graph(environment.project(dialect, true), environment.observer));
  }

  /** Renders a test and compares nothing, as a preview does. */
  public Rendering render(MacroTest test) {
    try (Trial trial = new Trial(this, test)) {
      return trial.render(false);
    } catch (Fault fault) {
      Messages messages = new Messages(List.of(fault.diagnostic().at(test.span())), List.of());
      return new Rendering(null, null, messages);
    }
  }

  Graph graph(Scenario scenario) {
    return scenario == Scenario.FULL_REFRESH ? refreshing.get() : graph;
  }

  /** The shared compilation for a scenario. A session of it may be opened in any. */
  Compilation compilation(Scenario scenario) {
    boolean empty = environment.options.emptyWarehouse || environment.settings.emptyWarehouse();
    return compilations.computeIfAbsent(
        scenario == Scenario.FULL_REFRESH ? scenario : Scenario.FIRST_RUN,
        key ->
            new Compilation(
                graph(key),
                new CompileOptions(key, empty ? null : description, environment.rendering)));
  }

  /** A compilation over a test's own fixtures, for the caller to close. */
  Compilation compilation(Scenario scenario, List<Fixture> given) {
    return new Compilation(
        graph(scenario),
        new CompileOptions(scenario, description.under(given), environment.rendering));
  }

  /** The node that a test without a model runs in. It is incremental, so that scenarios tell. */
  Node standIn() {
    return standIn.get();
  }

  private Node declareStandIn() {
    Span code = new SourceFile(STAND_IN, "{{ config(materialized='incremental') }}").whole();
    PackageFile file = graph.project().root().looseFile(code.file());
    ResourceType type = ResourceType.SQL_OPERATION;
    return graph.node(
        new Declaration(
            type,
            Declaration.id(type, file, STAND_IN),
            STAND_IN,
            file,
            STAND_IN,
            Declaration.fqn(file, List.of(), STAND_IN),
            code,
            Code.of(code),
            null,
            null));
  }

  @Override
  public void close() {
    compilations.values().forEach(Compilation::close);
  }
}
