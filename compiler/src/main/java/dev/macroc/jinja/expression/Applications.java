package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.library.Filter;
import dev.macroc.jinja.library.Test;

/** Filters and tests, which are looked up once, when they are parsed. */
final class Applications {
  private Applications() {}

  static final class Filtered extends Expression {
    private final Expression input;
    private final String name;
    private final Filter filter;
    private final ArgumentList arguments;

    Filtered(Span span, Expression input, String name, Filter filter, ArgumentList arguments) {
      super(span);
      this.input = input;
      this.name = name;
      this.filter = filter;
      this.arguments = arguments;
    }

    @Override
    Object compute(Activation activation) {
      Object value = input.evaluate(activation);
      Object result = filter.apply(value, arguments.evaluate(activation), activation.sandbox());
      return activation.evaluator().filtered(name, value, result);
    }
  }

  static final class Tested extends Expression {
    private final Expression input;
    private final Test test;
    private final ArgumentList arguments;

    Tested(Span span, Expression input, Test test, ArgumentList arguments) {
      super(span);
      this.input = input;
      this.test = test;
      this.arguments = arguments;
    }

    @Override
    Object compute(Activation activation) {
      return test.test(input.evaluate(activation), arguments.evaluate(activation));
    }
  }

  /** A filter or a test that does not exist. Under a condition, that is no fault until it runs. */
  static final class Unknown extends Expression {
    private final Diagnostic error;

    Unknown(Span span, Diagnostic error) {
      super(span);
      this.error = error;
    }

    @Override
    Object compute(Activation activation) {
      throw error.fault();
    }
  }
}
