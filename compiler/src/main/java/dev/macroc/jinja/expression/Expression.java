package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;

/** A parsed expression. It holds no state, so any number of threads may evaluate it. */
public interface Expression {
  Span span();

  /** The value. A fault is placed at the innermost expression that it comes from. */
  default Object evaluate(Activation activation) {
    try {
      return compute(activation);
    } catch (Fault fault) {
      throw activation.evaluator().failure(fault, span());
    }
  }

  /** The value of an expression that is a whole statement, and so may end it without unwinding. */
  default Object execute(Activation activation) {
    return evaluate(activation);
  }

  /** The value, with no place put on a fault. Callers use {@link #evaluate}. */
  Object compute(Activation activation);

  static List<Object> evaluateAll(List<Expression> expressions, Activation activation) {
    List<Object> values = new ArrayList<>(expressions.size());
    for (int i = 0; i < expressions.size(); i++) {
      values.add(expressions.get(i).evaluate(activation));
    }
    return values;
  }
}
