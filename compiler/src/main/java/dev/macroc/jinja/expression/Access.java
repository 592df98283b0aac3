package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Slice;
import java.util.List;

/** Expressions that look a value up. */
final class Access {
  private Access() {}

  /** A name and the attributes after it, joined with dots. */
  static String dotted(Expression path) {
    return path instanceof Attribute attribute
        ? dotted(attribute.target) + "." + attribute.name
        : ((Name) path).binding.name;
  }

  static final class Name extends Expression {
    final Scope.Binding binding;

    Name(Span span, Scope.Binding binding) {
      super(span);
      this.binding = binding;
    }

    @Override
    Object compute(Activation activation) {
      Object value = binding.slot == Scope.GLOBAL ? null : activation.get(binding.slot);
      if (value == null) {
        value = activation.evaluator().global(binding.name);
      }
      return value == null ? activation.sandbox().undefined(binding.name) : value;
    }
  }

  static final class Attribute extends Expression {
    final Expression target;
    final String name;

    Attribute(Span span, Expression target, String name) {
      super(span);
      this.target = target;
      this.name = name;
    }

    @Override
    Object compute(Activation activation) {
      return activation.sandbox().attribute(target.evaluate(activation), name);
    }
  }

  static final class Item extends Expression {
    private final Expression target;
    private final Expression key;

    Item(Span span, Expression target, Expression key) {
      super(span);
      this.target = target;
      this.key = key;
    }

    @Override
    Object compute(Activation activation) {
      return activation.sandbox().item(target.evaluate(activation), key.evaluate(activation));
    }
  }

  static final class Sliced extends Expression {
    private final Expression target;
    private final List<Expression> bounds;

    /** The bounds are the start, the stop and the step, with None for those left out. */
    Sliced(Span span, Expression target, List<Expression> bounds) {
      super(span);
      this.target = target;
      this.bounds = bounds;
    }

    @Override
    Object compute(Activation activation) {
      Object whole = target.evaluate(activation);
      List<Object> values = evaluateAll(bounds, activation);
      return new Slice(values.get(0), values.get(1), values.get(2)).of(whole);
    }
  }
}
