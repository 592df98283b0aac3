package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.value.Py;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code if}, {@code elif} and {@code else}. They share the scope around them. */
final class IfTag extends Statement {
  private record Arm(Span branch, @Nullable Expression condition, Body body) {}

  private final List<Arm> arms = new ArrayList<>();

  IfTag(TagSite site) {
    super(site);
    Scope scope = site.scope();
    scope.beginCondition();
    for (TagSite arm = site; arm != null; arm = site.divider("elif")) {
      arms.add(new Arm(arm.branch(), arm.parser().unconditionalTuple(), arm.body(scope)));
    }
    TagSite otherwise = site.divider("else");
    if (otherwise != null) {
      arms.add(new Arm(otherwise.branch(), null, otherwise.body(scope)));
    }
    scope.endCondition();
    site.close();
  }

  @Override
  void execute(Interpreter interpreter) {
    for (int i = 0; i < arms.size(); i++) {
      Arm arm = arms.get(i);
      Expression condition = arm.condition();
      if (condition == null || Py.isTrue(condition.evaluate(interpreter.activation()))) {
        interpreter.branchTaken(arm.branch());
        arm.body().render(interpreter);
        return;
      }
    }
  }
}
