package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;

/** A parsed expression. It holds no state, so any number of threads may evaluate it. */
public abstract class Expression {
  private final Span span;

  Expression(Span span) {
    this.span = span;
  }

  public final Span span() {
    return span;
  }

  /** The value. A fault is placed at the innermost expression that it comes from. */
  public final Object evaluate(Activation activation) {
    try {
      return compute(activation);
    } catch (Fault fault) {
      throw activation.evaluator().failure(fault, span);
    }
  }

  /** The value of an expression that is a whole statement, and so may end it without unwinding. */
  public Object execute(Activation activation) {
    return evaluate(activation);
  }

  abstract Object compute(Activation activation);

  static List<Object> evaluateAll(List<Expression> expressions, Activation activation) {
    List<Object> values = new ArrayList<>(expressions.size());
    for (int i = 0; i < expressions.size(); i++) {
      values.add(expressions.get(i).evaluate(activation));
    }
    return values;
  }
}
