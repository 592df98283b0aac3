package dev.macroc.jinja;

import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.expression.Target;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import java.util.ArrayList;
import java.util.List;

/** {@code with}: a scope whose first variables take their values from outside it. */
final class WithTag extends Statement {
  private record Assignment(Target target, Expression value) {}

  private final List<Assignment> assignments = new ArrayList<>();
  private final Scope scope;
  private final Body body;

  WithTag(TagSite site) {
    super(site);
    scope = site.scope().child();
    Tokens tokens = site.tokens();
    while (!tokens.at(Kind.END)) {
      if (!assignments.isEmpty()) {
        tokens.expect(",");
      }
      Target target = Target.ofParameters(tokens, scope).declare(scope, true);
      tokens.expect("=");
      assignments.add(new Assignment(target, site.parser().expression()));
    }
    body = site.wholeBody(scope);
  }

  @Override
  void execute(Interpreter interpreter) {
    Activation activation = interpreter.activation();
    for (Assignment assignment : assignments) {
      assignment.target().assign(activation, assignment.value().evaluate(activation));
    }
    scope.enter(activation);
    body.render(interpreter);
  }
}
