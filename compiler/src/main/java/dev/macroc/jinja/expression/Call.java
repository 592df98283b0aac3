package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Undefined;
import java.util.List;
import java.util.Map;

/** {@code callee(arguments)}. */
public final class Call implements Expression {
  private final Span span;
  private final Expression callee;
  private final ArgumentList arguments;

  Call(Span span, Expression callee, ArgumentList arguments) {
    this.span = span;
    this.callee = callee;
    this.arguments = arguments;
  }

  @Override
  public Span span() {
    return span;
  }

  /** Makes the call of a call block, whose body is {@code caller}. */
  public Object withCaller(Activation activation, Object caller) {
    Object function = callee.evaluate(activation);
    Arguments all = arguments.evaluate(activation, caller);
    return activation.evaluator().call(function, all, span, false);
  }

  @Override
  public Object execute(Activation activation) {
    try {
      return call(activation, true);
    } catch (Fault fault) {
      throw activation.evaluator().failure(fault, span);
    }
  }

  @Override
  public Object compute(Activation activation) {
    return call(activation, false);
  }

  private Object call(Activation activation, boolean wholeStatement) {
    Object function;
    if (callee instanceof Access.Attribute method) {
      Object target = method.target().evaluate(activation);
      if (target instanceof String || target instanceof List) {
        return activation
            .sandbox()
            .callMethod(target, method.name(), arguments.evaluate(activation));
      }
      function = activation.sandbox().attribute(target, method.name());
      if (function instanceof Undefined missing && target instanceof Map<?, ?> members) {
        return callMissing(missing, method.name(), members, arguments.evaluate(activation));
      }
    } else {
      function = callee.evaluate(activation);
    }
    Arguments values = arguments.evaluate(activation);
    return activation.evaluator().call(function, values, span, wholeStatement);
  }

  private static Object callMissing(
      Undefined missing, String name, Map<?, ?> members, Arguments values) {
    try {
      return missing.call(values);
    } catch (Fault fault) {
      List<String> names = members.keySet().stream().map(Py::str).toList();
      throw fault.diagnostic().suggest(name, names).fault();
    }
  }
}
