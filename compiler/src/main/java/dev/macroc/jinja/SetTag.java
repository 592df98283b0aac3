package dev.macroc.jinja;

import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.Target;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** {@code set}, with a value or with a body. */
final class SetTag extends Statement {
  private final @Nullable Expression expression;
  private final @Nullable Capture capture;
  private final Target target;

  SetTag(TagSite site) {
    super(site);
    Tokens tokens = site.tokens();
    Target names = Target.ofAssignment(tokens, site.scope());
    if (tokens.skip("=")) {
      expression = site.parser().tuple();
      tokens.expectEnd();
      capture = null;
    } else if (tokens.at("|") || tokens.at(":") || tokens.at(Kind.END)) {
      expression = null;
      capture = new Capture(site, tokens.skip("|"));
    } else {
      throw tokens.expected("'='");
    }
    target = names.declare(site.scope(), false);
  }

  @Override
  void execute(Interpreter interpreter) {
    Activation activation = interpreter.activation();
    if (expression != null) {
      target.assign(activation, expression.evaluate(activation));
    } else if (capture != null) {
      Object value = capture.evaluate(interpreter);
      if (value != null) {
        target.assign(activation, value);
      }
    }
  }
}
