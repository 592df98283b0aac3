package dev.macroc.jinja;

import dev.macroc.jinja.expression.Call;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.syntax.Tokens;
import java.util.List;

/** {@code call}: calls a macro, which gets the body as {@code caller}. */
final class CallTag extends Statement {
  private final Call call;
  private final Routine caller;

  CallTag(TagSite site) {
    super(site);
    Scope inner = site.scope().routine();
    List<Routine.Parameter> parameters =
        site.tokens().at("(") ? Routine.parameters(site.tokens(), inner) : List.of();
    Expression expression = site.parser().expression();
    if (!(expression instanceof Call written)) {
      throw Tokens.error(expression.span(), "a call block needs a call, such as 'name()'");
    }
    call = written;
    caller = new Routine("caller", parameters, inner, site);
  }

  @Override
  void execute(Interpreter interpreter) {
    Closure body = new Closure(caller, "anonymous", interpreter);
    printResult(interpreter, call.withCaller(interpreter.activation(), body));
  }
}
