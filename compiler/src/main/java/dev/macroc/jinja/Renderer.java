package dev.macroc.jinja;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Py;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Renders templates and calls macros against one set of globals. It is cheap to make and belongs to
 * one thread. A function that a template calls may use it again.
 *
 * <p>Whatever goes wrong is thrown as a {@link dev.macroc.diagnostic.Fault}, with its place and its
 * macro stack.
 */
public final class Renderer {
  /** dbt's {@code return}, for a context that holds it as a value. Templates always have it. */
  public static final Callable RETURN = new Return();

  private final Interpreter interpreter;

  public Renderer(Globals globals, RenderOptions options) {
    interpreter = new Interpreter(globals, options);
  }

  public Rendered render(Template template) {
    return traced(interpreter.enter(() -> interpreter.runTemplate(template, null)));
  }

  /** The value of a template in YAML, where {@code as_bool} and its kin convert. */
  public Object renderNative(Template template) {
    NativeResult result = new NativeResult();
    String text = interpreter.enter(() -> interpreter.runTemplate(template, result));
    try {
      return result.value(text);
    } catch (Fault fault) {
      throw fault.diagnostic().at(template.span()).fault();
    }
  }

  /** Calls a macro or a function. */
  public Object call(Object callee, Arguments arguments) {
    return interpreter.enter(() -> Py.call(callee, arguments));
  }

  /** The result of {@link #call} as text. */
  public Rendered renderCall(Object callee, Arguments arguments) {
    return traced(Py.str(call(callee, arguments)));
  }

  /**
   * A string with its map, if it is the very string that a macro, a {@code set} block or {@code
   * caller()} gave in this renderer. Any other string is unmapped.
   */
  public Rendered traced(String text) {
    return interpreter.traced(text);
  }

  /** Makes {@link #traced} know a string that was rendered elsewhere. */
  public void remember(Rendered rendered) {
    interpreter.remember(rendered);
  }

  /** The macro calls in progress, innermost first. */
  public List<Frame> stack() {
    return interpreter.stack();
  }

  /** The call that a template is making, or null if none is. */
  public @Nullable Span position() {
    return interpreter.position();
  }

  private static final class Return implements Callable {
    @Override
    public Object call(Arguments arguments) {
      throw new Unwinding.Return(Interpreter.running().returnValue(arguments));
    }
  }
}
