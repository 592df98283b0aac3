package dev.macroc.jinja;

import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.syntax.Tokens;

/** {@code block}. dbt has no inheritance, so its body is rendered where it stands. */
final class BlockTag extends Statement {
  private final Scope scope;
  private final Body body;

  BlockTag(TagSite site) {
    super(site);
    String name = site.tokens().expectName().text();
    scope = (site.tokens().skip("scoped") ? site.scope() : site.scope().outermost()).routine();
    body = site.body(scope);
    Tokens end = site.endTag();
    end.skip(name);
    end.expectEnd();
  }

  @Override
  void execute(Interpreter interpreter) {
    scope.enter(interpreter.activation());
    body.render(interpreter);
  }
}
