package dev.macroc.jinja;

import dev.macroc.diagnostic.Frame;
import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import java.util.List;

/** A call block's body, or a macro written in a template: it sees the variables around it. */
final class Closure implements Callable {
  private final Routine routine;
  private final String label;
  private final Interpreter interpreter;
  private final Activation outer;
  private final List<Frame> stack;

  Closure(Routine routine, String label, Interpreter interpreter) {
    this.routine = routine;
    this.label = label;
    this.interpreter = interpreter;
    this.outer = interpreter.activation();
    this.stack = interpreter.stack();
  }

  @Override
  public Object call(Arguments arguments) {
    Activation activation = outer.copy();
    routine.bind(arguments, activation);
    return interpreter.runClosure(
        routine.name(), activation, stack, () -> routine.run(arguments, interpreter));
  }

  @Override
  public String typeName() {
    return "Macro";
  }

  @Override
  public String repr() {
    return "<Macro " + label + ">";
  }
}
