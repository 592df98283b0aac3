package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.expression.Expression;
import dev.macroc.jinja.expression.ExpressionParser;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.expression.Target;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Py;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** {@code for}, with its filter, its {@code else} and {@code recursive}. */
final class ForTag extends Statement {
  /** The {@code if} of a loop. It may run ahead of the body, so it has variables of its own. */
  private record Selection(Target target, Expression condition) {}

  private record Otherwise(Span branch, Scope scope, Body body) {}

  private final Scope scope;
  private final Target target;
  private final int loopSlot;
  private final Expression iterable;
  private final @Nullable Selection selection;
  private final boolean recursive;
  private final Body body;
  private final @Nullable Otherwise otherwise;

  ForTag(TagSite site) {
    super(site);
    site.branch();
    scope = site.scope().loopBody();
    target = Target.ofParameters(site.tokens(), scope).declare(scope, true);
    loopSlot = scope.parameter("loop");
    site.tokens().expect("in");
    iterable = site.parser().unconditionalTuple();
    selection = site.tokens().skip("if") ? selection(site) : null;
    recursive = site.tokens().skip("recursive");
    body = site.body(scope);
    TagSite divider = site.divider("else");
    otherwise = divider == null ? null : otherwise(divider, recursive);
    site.close();
  }

  private static Selection selection(TagSite site) {
    Scope own = site.scope().child();
    Target target = Target.ofParameters(site.reread(), own).declare(own, true);
    return new Selection(target, new ExpressionParser(site.tokens(), own).expression());
  }

  private static Otherwise otherwise(TagSite site, boolean recursive) {
    Scope own = recursive ? site.scope().routine() : site.scope().child();
    return new Otherwise(site.branch(), own, site.body(own));
  }

  @Override
  void execute(Interpreter interpreter) {
    run(interpreter, iterable.evaluate(interpreter.activation()), 0);
  }

  private void run(Interpreter interpreter, Object values, int depth) {
    Activation activation = interpreter.activation();
    Loop loop =
        new Loop(
            source(interpreter, values),
            depth,
            activation.sandbox(),
            recursive ? new Recursion(interpreter, activation, depth + 1) : null);
    // As in Jinja2, `else` runs unless some turn reaches the end of the body.
    boolean completed = false;
    for (Object item = loop.advance(); item != null; item = loop.advance()) {
      interpreter.tick();
      interpreter.branchTaken(span());
      target.assign(activation, item);
      activation.set(loopSlot, loop);
      scope.enter(activation);
      body.render(interpreter);
      Jump jump = interpreter.jump();
      if (jump == Jump.RETURN) {
        return;
      }
      interpreter.jump(null);
      completed |= jump == null;
      if (jump == Jump.BREAK) {
        break;
      }
    }
    if (!completed && otherwise != null) {
      interpreter.branchTaken(otherwise.branch());
      otherwise.scope().enter(activation);
      otherwise.body().render(interpreter);
    }
  }

  private Loop.Source source(Interpreter interpreter, Object values) {
    Iterator<?> items = Py.iterate(values).iterator();
    Activation activation = interpreter.activation();
    return new Loop.Source() {
      @Override
      public @Nullable Object next() {
        while (items.hasNext()) {
          Object item = items.next();
          if (selection == null) {
            return item;
          }
          interpreter.tick();
          selection.target().assign(activation, item);
          if (Py.isTrue(selection.condition().evaluate(activation))) {
            return item;
          }
        }
        return null;
      }

      @Override
      public int length() {
        return selection == null ? Py.lengthIfAny(values) : -1;
      }
    };
  }

  /** What {@code loop(items)} does. */
  private final class Recursion implements Callable {
    private final Interpreter interpreter;
    private final Activation outer;
    private final int depth;

    Recursion(Interpreter interpreter, Activation outer, int depth) {
      this.interpreter = interpreter;
      this.outer = outer;
      this.depth = depth;
    }

    @Override
    public Object call(Arguments arguments) {
      Object values = arguments.bind("loop(iterable)").get("iterable");
      return interpreter.runClosure(
          "loop", outer.copy(), interpreter.stack(), () -> run(interpreter, values, depth));
    }
  }
}
