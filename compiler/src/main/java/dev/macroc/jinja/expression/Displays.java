package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Tuple;
import java.util.List;

/** Expressions that write a value out. A list or a dict is new each time, as it can be changed. */
final class Displays {
  private Displays() {}

  static final class Constant extends Expression {
    private final Object value;

    Constant(Span span, Object value) {
      super(span);
      this.value = value;
    }

    @Override
    Object compute(Activation activation) {
      return value;
    }
  }

  static final class ListOf extends Expression {
    private final List<Expression> items;

    ListOf(Span span, List<Expression> items) {
      super(span);
      this.items = items;
    }

    @Override
    Object compute(Activation activation) {
      return evaluateAll(items, activation);
    }
  }

  static final class TupleOf extends Expression {
    private final List<Expression> items;

    TupleOf(Span span, List<Expression> items) {
      super(span);
      this.items = items;
    }

    @Override
    Object compute(Activation activation) {
      return Tuple.copyOf(evaluateAll(items, activation));
    }
  }

  static final class DictOf extends Expression {
    private final List<Expression> keysAndValues;

    DictOf(Span span, List<Expression> keysAndValues) {
      super(span);
      this.keysAndValues = keysAndValues;
    }

    @Override
    Object compute(Activation activation) {
      return Dict.of(evaluateAll(keysAndValues, activation).toArray());
    }
  }
}
