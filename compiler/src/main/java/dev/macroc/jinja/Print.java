package dev.macroc.jinja;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.lib.expression.ExpressionStrategy;
import com.hubspot.jinjava.tree.output.RenderedOutputNode;
import com.hubspot.jinjava.tree.parse.ExpressionToken;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.ExpressionParser;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.syntax.Tokens;

/** Evaluates an expression and prints its value, in place of Jinjava's expression language. */
final class Print implements ExpressionStrategy {
  private final Span span;
  private final Expression expression;
  private final boolean constant;

  private Print(Span span, Expression expression, boolean constant) {
    this.span = span;
    this.expression = expression;
    this.constant = constant;
  }

  static Print ofOutput(Span span, Tokens tokens, Scope scope) {
    int before = scope.symbols().dynamicParts();
    Expression expression = new ExpressionParser(tokens, scope).tuple();
    tokens.expectEnd();
    return new Print(span, expression, scope.symbols().dynamicParts() == before);
  }

  @Override
  public RenderedOutputNode interpretOutput(ExpressionToken token, JinjavaInterpreter jinjava) {
    Interpreter interpreter = (Interpreter) jinjava;
    Object value = expression.execute(interpreter.activation());
    if (interpreter.jump() == null) {
      interpreter.print(value, span, constant);
    }
    return JinjavaSetup.WRITTEN;
  }
}
