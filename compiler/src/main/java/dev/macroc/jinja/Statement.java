package dev.macroc.jinja;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.output.OutputNode;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import org.jspecify.annotations.Nullable;

/** A Jinjava tag that is bound to one place in a template, and holds what was parsed there. */
abstract class Statement implements Tag {
  private final String name;
  private final Span span;

  Statement(TagSite site) {
    name = site.name();
    span = site.span();
  }

  abstract void execute(Interpreter interpreter);

  final Span span() {
    return span;
  }

  /** Prints what a block gave. Jinja2 does not convert that to text, as it does an expression. */
  final void printResult(Interpreter interpreter, Object value) {
    if (Py.asString(value) == null) {
      String problem = "a " + name + " block must give a string, not " + Py.typeName(value);
      interpreter.spoilOutput(PyError.type(problem), span);
    } else {
      interpreter.print(value, span, false);
    }
  }

  @Override
  public final OutputNode interpretOutput(TagNode node, JinjavaInterpreter jinjava) {
    Interpreter interpreter = (Interpreter) jinjava;
    try {
      interpreter.tick();
      execute(interpreter);
    } catch (Fault fault) {
      throw interpreter.failure(fault, span);
    }
    return JinjavaSetup.WRITTEN;
  }

  @Override
  public final String interpret(TagNode node, JinjavaInterpreter jinjava) {
    return interpretOutput(node, jinjava).getValue();
  }

  @Override
  public final String getName() {
    return name;
  }

  /** A statement holds its own body, so its node has no children and no end. */
  @Override
  public final @Nullable String getEndTagName() {
    return null;
  }
}
