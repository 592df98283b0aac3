package dev.macroc.jinja;

import dev.macroc.jinja.expression.Expression;

/** {@code do}: evaluates an expression for its effect. */
final class DoTag extends Statement {
  private final Expression expression;

  DoTag(TagSite site) {
    super(site);
    expression = site.parser().tuple();
    site.tokens().expectEnd();
  }

  @Override
  void execute(Interpreter interpreter) {
    expression.execute(interpreter.activation());
  }
}
