package dev.macroc.jinja;

import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** {@code print}: the tag form of an expression. */
final class PrintTag extends Statement {
  private final List<Expression> values = new ArrayList<>();

  PrintTag(TagSite site) {
    super(site);
    while (!site.tokens().at(Kind.END)) {
      if (!values.isEmpty()) {
        site.tokens().expect(",");
      }
      values.add(site.parser().expression());
    }
  }

  @Override
  void execute(Interpreter interpreter) {
    for (Expression value : values) {
      interpreter.print(value.evaluate(interpreter.activation()), span(), false);
    }
  }
}
