package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Tuple;
import java.util.List;

/** Expressions that write a value out. A list or a dict is new each time, as it can be changed. */
final class Displays {
  private Displays() {}

  record Constant(Span span, Object value) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return value;
    }
  }

  record ListOf(Span span, List<Expression> items) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return Expression.evaluateAll(items, activation);
    }
  }

  record TupleOf(Span span, List<Expression> items) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return Tuple.copyOf(Expression.evaluateAll(items, activation));
    }
  }

  record DictOf(Span span, List<Expression> keysAndValues) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return Dict.of(Expression.evaluateAll(keysAndValues, activation).toArray());
    }
  }
}
