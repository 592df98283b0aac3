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
        ? dotted(attribute.target()) + "." + attribute.name()
        : ((Name) path).binding().name;
  }

  record Name(Span span, Scope.Binding binding) implements Expression {
    @Override
    public Object compute(Activation activation) {
      Object value = binding.slot == Scope.GLOBAL ? null : activation.get(binding.slot);
      if (value == null) {
        value = activation.evaluator().global(binding.name);
      }
      return value == null ? activation.sandbox().undefined(binding.name) : value;
    }
  }

  record Attribute(Span span, Expression target, String name) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return activation.sandbox().attribute(target.evaluate(activation), name);
    }
  }

  record Item(Span span, Expression target, Expression key) implements Expression {
    @Override
    public Object compute(Activation activation) {
      return activation.sandbox().item(target.evaluate(activation), key.evaluate(activation));
    }
  }

  /** The bounds are the start, the stop and the step, with None for those left out. */
  record Sliced(Span span, Expression target, List<Expression> bounds) implements Expression {
    @Override
    public Object compute(Activation activation) {
      Object whole = target.evaluate(activation);
      List<Object> values = Expression.evaluateAll(bounds, activation);
      return new Slice(values.get(0), values.get(1), values.get(2)).of(whole);
    }
  }
}
