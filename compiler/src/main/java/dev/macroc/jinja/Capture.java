package dev.macroc.jinja;

import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.ExpressionParser;
import dev.macroc.jinja.expression.Scope;
import org.jspecify.annotations.Nullable;

/**
 * The body of a {@code set} or {@code filter} block, and the filters that its text goes through.
 */
final class Capture {
  /** The filters read the text from a variable that no template can name. */
  private static final String TEXT = "";

  private final Scope scope;
  private final int textSlot;
  private final Expression result;
  private final Body body;

  Capture(TagSite site, boolean filtered) {
    scope = site.scope().child();
    textSlot = scope.parameter(TEXT);
    Expression text = scope.load(TEXT, site.span());
    result = filtered ? new ExpressionParser(site.tokens(), scope).filters(text) : text;
    body = site.wholeBody(scope);
  }

  /** The filtered text, or null if the body jumped out. */
  @Nullable Object evaluate(Interpreter interpreter) {
    Activation activation = interpreter.activation();
    scope.enter(activation);
    activation.set(textSlot, interpreter.capture(body));
    return interpreter.jump() == null ? result.evaluate(activation) : null;
  }
}
