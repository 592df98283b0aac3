package dev.macroc.jinja;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.ExpressionParser;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.expression.Symbols;
import dev.macroc.jinja.expression.Target;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.None;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Tuple;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parameters and the body of a macro or a call block. */
final class Routine {
  /** A parameter, its default, and where that is written with any parentheses around it. */
  record Parameter(String name, int slot, @Nullable Expression fallback, @Nullable Span written) {}

  private static final int NOT_TAKEN = -1;

  private final String name;
  private final List<Parameter> parameters;
  private final Scope scope;
  private final Body body;
  private final int callerSlot;
  private final int varargsSlot;
  private final int kwargsSlot;

  /** Parses the body at {@code site}, which tells what the routine takes beyond its parameters. */
  Routine(String name, List<Parameter> parameters, Scope scope, TagSite site) {
    this.name = name;
    this.parameters = parameters;
    this.scope = scope;
    body = site.wholeBody(scope);
    callerSlot = implicit("caller", parameters, scope);
    varargsSlot = implicit("varargs", parameters, scope);
    kwargsSlot = implicit("kwargs", parameters, scope);
  }

  /** Parses a parameter list, with its parentheses. */
  static List<Parameter> parameters(Tokens tokens, Scope scope) {
    Map<String, Parameter> parameters = new LinkedHashMap<>();
    boolean optional = false;
    tokens.expect("(");
    while (!tokens.skip(")")) {
      if (!parameters.isEmpty() && !tokens.skip(",")) {
        throw tokens.expected("',' or ')'");
      }
      Span place = tokens.spanOf(tokens.current());
      String name = Target.name(tokens, scope);
      int slot = scope.parameter(name);
      if (tokens.skip(":")) {
        skipType(tokens);
      }
      int start = tokens.peek().start();
      Expression fallback =
          tokens.skip("=") ? new ExpressionParser(tokens, scope).expression() : null;
      Span written = fallback == null ? null : tokens.spanFrom(start);
      if (optional && fallback == null) {
        throw Tokens.error(
            place, "'" + name + "' needs a default, as an earlier parameter has one");
      }
      optional = fallback != null;
      if (parameters.put(name, new Parameter(name, slot, fallback, written)) != null) {
        throw Tokens.error(place, "there is already a parameter named '" + name + "'");
      }
    }
    return List.copyOf(parameters.values());
  }

  /** dbt allows a type such as {@code list[str]}, which has no effect on a render. */
  private static void skipType(Tokens tokens) {
    int depth = 0;
    do {
      tokens.expectName();
      if (tokens.skip("[")) {
        depth++;
        continue;
      }
      while (depth > 0 && !tokens.skip(",")) {
        tokens.expect("]");
        depth--;
      }
    } while (depth > 0);
  }

  private static int implicit(String name, List<Parameter> parameters, Scope scope) {
    if (!scope.takes(name) || parameters.stream().anyMatch(p -> p.name().equals(name))) {
      return NOT_TAKEN;
    }
    return scope.parameter(name);
  }

  String name() {
    return name;
  }

  List<Parameter> parameters() {
    return parameters;
  }

  Symbols symbols() {
    return scope.symbols();
  }

  /** Gives the parameters the arguments of a call. A mistake here is the caller's. */
  void bind(Arguments arguments, Activation activation) {
    List<Object> positional = arguments.positional();
    Map<String, Object> keywords = arguments.keywords();
    Map<String, Object> unused = keywords.isEmpty() ? keywords : new LinkedHashMap<>(keywords);
    for (int i = 0; i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      Object value = i < positional.size() ? positional.get(i) : take(unused, parameter.name());
      activation.set(
          parameter.slot(),
          value == null ? activation.sandbox().undefined(parameter.name()) : value);
    }
    if (callerSlot != NOT_TAKEN) {
      Object caller = take(unused, "caller");
      activation.set(
          callerSlot,
          caller == null || caller == None.NONE
              ? activation.sandbox().undefinedBecause("'" + name + "' has no call block to call")
              : caller);
    }
    if (kwargsSlot != NOT_TAKEN) {
      activation.set(kwargsSlot, new Dict(unused));
    } else if (!unused.isEmpty()) {
      throw unwanted(unused.keySet().iterator().next());
    }
    int declared = Math.min(parameters.size(), positional.size());
    if (varargsSlot != NOT_TAKEN) {
      activation.set(varargsSlot, Tuple.copyOf(positional.subList(declared, positional.size())));
    } else if (positional.size() > declared) {
      throw PyError.type(
          "macro '%s' takes at most %d argument%s, but was given %d"
              .formatted(name, declared, declared == 1 ? "" : "s", positional.size()));
    }
  }

  /** Fills in the defaults, which may read earlier parameters, and renders the body. */
  void run(Arguments arguments, Interpreter interpreter) {
    Activation activation = interpreter.activation();
    scope.enter(activation);
    for (int i = arguments.positional().size(); i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      if (parameter.fallback() != null && !arguments.keywords().containsKey(parameter.name())) {
        activation.set(parameter.slot(), parameter.fallback().evaluate(activation));
      }
    }
    body.render(interpreter);
  }

  private static @Nullable Object take(Map<String, Object> keywords, String name) {
    return keywords.isEmpty() ? null : keywords.remove(name);
  }

  private Fault unwanted(String keyword) {
    List<String> names = parameters.stream().map(Parameter::name).toList();
    String problem;
    if (names.contains(keyword)) {
      problem = "was given two values for '" + keyword + "'";
    } else if (keyword.equals("caller")) {
      problem = "never uses caller(), so it cannot take a call block";
    } else {
      problem = "takes no keyword argument '" + keyword + "'";
    }
    Diagnostic error = PyError.type("macro '" + name + "' " + problem).diagnostic();
    return (names.contains(keyword) ? error : error.suggest(keyword, names)).fault();
  }
}
