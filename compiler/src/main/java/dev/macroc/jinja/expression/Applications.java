package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.library.Filter;
import dev.macroc.jinja.library.Test;

/** Filters and tests, which are looked up once, when they are parsed. */
final class Applications {
  private Applications() {}

  record Filtered(Span span, Expression input, String name, Filter filter, ArgumentList arguments)
      implements Expression {
    @Override
    public Object compute(Activation activation) {
      Object value = input.evaluate(activation);
      Object result = filter.apply(value, arguments.evaluate(activation), activation.sandbox());
      return activation.evaluator().filtered(name, value, result);
    }
  }

  record Tested(Span span, Expression input, Test test, ArgumentList arguments)
      implements Expression {
    @Override
    public Object compute(Activation activation) {
      return test.test(input.evaluate(activation), arguments.evaluate(activation));
    }
  }

  /** A filter or a test that does not exist. Under a condition, that is no fault until it runs. */
  record Unknown(Span span, Diagnostic error) implements Expression {
    @Override
    public Object compute(Activation activation) {
      throw error.fault();
    }
  }
}
