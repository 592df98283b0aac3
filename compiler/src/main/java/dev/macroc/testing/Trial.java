package dev.macroc.testing;

import static java.util.Objects.requireNonNull;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.Graph;
import dev.macroc.compile.GraphUpstream;
import dev.macroc.compile.context.ExecuteContext;
import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.testing.spec.MacroTest;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.agate.Table;
import dev.macroc.warehouse.fixture.Fixture;
import dev.macroc.warehouse.fixture.FixtureReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One macro test, set up on one dialect. A mistake in the test itself is thrown, and one in the
 * code under test is a part of the {@link Rendering}, so that a typo can never pass for an expected
 * error.
 */
final class Trial implements AutoCloseable {
  private static final String THIS = "this";

  final Session session;
  private final MacroTest test;
  private final Compilation compilation;
  private final boolean ownsCompilation;
  private final Node node;
  private final Messages.Collector messages;
  private final ExecuteContext context;

  Trial(Stage stage, MacroTest test) {
    this.test = test;
    this.node = test.model().isAbsent() ? stage.standIn() : model(stage.graph(test.scenario()));
    List<Fixture> given = given(stage.graph);
    this.ownsCompilation = !given.isEmpty();
    this.compilation =
        ownsCompilation
            ? stage.compilation(test.scenario(), given)
            : stage.compilation(test.scenario());
    this.session = compilation.warehouse().open(node.id(), test.scenario());
    this.messages = new Messages.Collector(node.declaration());
    this.context = compilation.context(node, session, messages);
  }

  private Node model(Graph graph) {
    String name = test.model().string();
    List<Node> models =
        graph.whole().nodes().stream()
            .filter(each -> each.type().isRefable() && each.hasSql())
            .toList();
    Node model =
        models.stream()
            .filter(each -> isCalled(each, name))
            .findFirst()
            .orElseThrow(
                () ->
                    Diagnostic.error("unknown-node", "there is no model or snapshot '" + name + "'")
                        .at(test.model().span())
                        .suggest(name, models.stream().map(Node::name).toList())
                        .fault());
    for (Diagnostic fault : graph.diagnostics(model)) {
      if (fault.isError()) {
        throw fault.fault();
      }
    }
    return model;
  }

  /** A versioned model goes by {@code orders.v1}, and its latest version by {@code orders} too. */
  private static boolean isCalled(Node model, String name) {
    var version = model.declaration().version();
    return model.id().equals(model.type() + "." + model.packageName() + "." + name)
        || (version != null && version.isLatest() && model.name().equals(name));
  }

  /** The test's fixtures. The stand-in node is in no graph, so only a fixture gives it a table. */
  private List<Fixture> given(Graph graph) {
    boolean standIn = node.type() == ResourceType.SQL_OPERATION;
    List<Yaml> items = new ArrayList<>(test.given().items());
    if (standIn
        && test.scenario() != Scenario.FIRST_RUN
        && items.stream().noneMatch(Trial::isThis)) {
      items.add(Yaml.of(Map.of("input", THIS), test.span()));
    }
    items.replaceAll(
        item -> {
          if (!isThis(item)) {
            return item;
          }
          String own =
              standIn ? node.relation().render() : GraphUpstream.describe(node).reference();
          return item.with("input", Yaml.of(own, item.get("input").span()));
        });
    return new FixtureReader(graph.project()).read(Yaml.sequence(items, test.given().span()));
  }

  private static boolean isThis(Yaml fixture) {
    return fixture.get("input").value().equals(THIS);
  }

  /** With {@code asValue}, a snippet that is one expression gives its value and not its text. */
  Rendering render(boolean asValue) {
    Overriding.apply(test.overrides(), context, compilation.graph(), node);
    Supplier<Object> subject = subject(asValue);
    Object result =
        messages.attempt(
            () -> {
              try {
                return subject.get();
              } catch (Fault fault) {
                throw fault.diagnostic().at(test.span()).fault();
              }
            });
    if (result instanceof Rendered sql) {
      return new Rendering(sql.text(), sql, messages.messages());
    }
    return new Rendering(
        result, result == null ? null : context.trace(Py.str(result)), messages.messages());
  }

  private Supplier<Object> subject(boolean asValue) {
    if (rendersModel()) {
      return () -> compilation.withCtes(context, context.renderNode());
    }
    context.allowAnyRef();
    if (test.macro().isAbsent()) {
      Code snippet = requireNonNull(test.snippet());
      snippet.template(); // Bad syntax here is a mistake in the test.
      return () -> asValue ? context.argument(test.render()) : context.render(snippet);
    }
    Object macro =
        Overriding.macro(test.macro().string(), test.macro().span(), compilation.graph(), node);
    Arguments arguments = arguments();
    return () -> context.call(macro, arguments);
  }

  private boolean rendersModel() {
    return test.macro().isAbsent() && test.render().isAbsent();
  }

  private Arguments arguments() {
    try {
      if (test.args().isList()) {
        return Arguments.of(test.args().items().stream().map(context::argument).toArray());
      }
      Map<String, Object> keywords = new LinkedHashMap<>();
      test.args()
          .entries()
          .forEach((name, value) -> keywords.put(Py.str(name), context.argument(value)));
      return new Arguments(List.of(), keywords);
    } catch (Fault fault) {
      throw fault.diagnostic().at(test.args().span()).fault();
    }
  }

  /** Runs what was rendered, on DuckDB. */
  Table rows(Rendered sql) {
    return session.execute(rendersModel() ? sql : compilation.withCtes(context, sql), true);
  }

  @Override
  public void close() {
    if (ownsCompilation) {
      compilation.close();
    }
  }
}
