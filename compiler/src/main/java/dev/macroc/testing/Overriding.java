package dev.macroc.testing;

import static java.util.Objects.requireNonNull;

import dev.macroc.compile.Graph;
import dev.macroc.compile.context.Context;
import dev.macroc.compile.macro.Namespace;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Vars;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.testing.spec.MacroTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lays a test's overrides over one render. The graph stays as it is, and so can be shared. */
final class Overriding {
  private Overriding() {}

  static void apply(MacroTest.Overrides overrides, Context context, Graph graph, Node node) {
    if (!overrides.vars().isAbsent() && context.get("var") instanceof Vars usual) {
      Dict values = new Dict(usual.values());
      values.putAll(overrides.vars().dict());
      context.define("var", new Vars(values, usual.reading(), usual.ifMissing()));
    }
    if (!overrides.envVars().isEmpty()) {
      context.define(
          "env_var", envVar(overrides.envVars(), requireNonNull(context.get("env_var"))));
    }
    overrides
        .macros()
        .entries()
        .forEach((name, result) -> mock(Py.str(name), result, context, graph, node));
  }

  private static Callable envVar(Map<String, String> variables, Object usual) {
    return arguments -> {
      String value = variables.get(arguments.bind("env_var(var, default=None)").string("var"));
      return value == null ? Py.call(usual, arguments) : value;
    };
  }

  /** As in dbt, a name of the context such as {@code invocation_id} can be overridden too. */
  private static void mock(String name, Yaml result, Context context, Graph graph, Node node) {
    Callable standIn = arguments -> context.argument(result);
    Object builtIn = namespace(graph, node).find(name) == null ? context.get(name) : null;
    if (builtIn == null) {
      context.mock(macro(name, result.keySpan(), graph, node), standIn);
    } else {
      context.define(name, builtIn instanceof Callable ? standIn : context.argument(result));
    }
  }

  /** The macro that a plain or dotted name means to a node. */
  static Object macro(String name, Span place, Graph graph, Node node) {
    Object macro = namespace(graph, node).find(name);
    if (macro != null) {
      return macro;
    }
    Diagnostic unknown =
        Diagnostic.error("unknown-macro", "there is no macro '" + name + "'").at(place);
    List<String> names = new ArrayList<>();
    namespace(graph, node).names().forEach(names::add);
    for (String owner : graph.macros().packageNames()) {
      if (graph.macros().of(owner).containsKey(name)) {
        throw unknown.note("did you mean '" + owner + "." + name + "'?").fault();
      }
      graph.macros().of(owner).keySet().forEach(each -> names.add(owner + "." + each));
    }
    throw unknown.suggest(name, names).fault();
  }

  private static Namespace namespace(Graph graph, Node node) {
    return graph.macros().namespace(node.packageName());
  }
}
