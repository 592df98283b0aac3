package dev.macroc.jinja;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Activation;
import dev.macroc.jinja.expression.Evaluator;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.None;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Sandbox;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of one renderer, which Jinjava hands to each node that it renders. */
final class Interpreter extends JinjavaInterpreter implements Evaluator {
  private static final ThreadLocal<@Nullable Interpreter> RUNNING = new ThreadLocal<>();

  /** The {@code random} filter picks the same on every run, so that output is reproducible. */
  private static final long SEED = 0;

  private final Globals globals;
  private final @Nullable RenderObserver observer;
  private final Output output;
  private final Budget budget;
  private final Sandbox macroSandbox = Sandbox.standard(SEED);
  private final Sandbox templateSandbox;

  private @Nullable Activation activation;
  private List<Frame> stack = List.of();
  private @Nullable Span position;
  private boolean inMacro;
  private @Nullable NativeResult nativeResult;
  private @Nullable Jump jump;
  private Object returned = None.NONE;
  private int entries;

  Interpreter(Globals globals, RenderOptions options) {
    super(JinjavaSetup.ENGINE, JinjavaSetup.ENGINE.getGlobalContext(), JinjavaSetup.CONFIG);
    this.globals = globals;
    observer = options.observer();
    output = new Output(options);
    budget = new Budget(options);
    templateSandbox = options.lenientUndefined() ? Sandbox.lenient(SEED) : macroSandbox;
  }

  /** The interpreter that this thread is rendering with. */
  static Interpreter running() {
    return Objects.requireNonNull(RUNNING.get(), "a macro can be called only through a Renderer");
  }

  /** Does work for the host, which sees no exception but {@link Fault}. */
  <T> T enter(Supplier<T> work) {
    if (entries++ == 0) {
      budget.start();
    }
    Interpreter outer = RUNNING.get();
    RUNNING.set(this);
    try {
      return work.get();
    } catch (Unwinding.Return leaving) {
      throw leaving;
    } catch (Unwinding.Failure failure) {
      throw failure.diagnostic.fault();
    } catch (Fault fault) {
      throw fault;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError problem) {
      throw Breakdown.describe(problem).at(position).calledFrom(stack).fault();
    } finally {
      RUNNING.set(outer);
      entries--;
      jump = null;
    }
  }

  /** Renders a template. If {@code result} is given, it hears of each value that is printed. */
  String runTemplate(Template template, @Nullable NativeResult result) {
    Activation variables = new Activation(this, templateSandbox, template.scope().symbols());
    Saved outer = switchTo("a template", variables, stack);
    inMacro = false;
    nativeResult = result;
    try {
      template.scope().enter(variables);
      template.body().render(this);
      return output.since(outer.outputLength());
    } finally {
      restore(outer);
    }
  }

  /** Calls a macro: its value is what it gives to {@code return()}, or else its text. */
  Object runMacro(Macro macro, Arguments arguments) {
    Span site = position;
    List<Frame> calls = site == null ? stack : new CallStack(new Frame(macro.name(), site), stack);
    Routine routine;
    try {
      routine = macro.routine();
    } catch (Fault malformed) {
      throw malformed.diagnostic().calledFrom(calls).fault();
    }
    Activation variables = new Activation(this, macroSandbox, routine.symbols());
    routine.bind(arguments, variables);
    if (observer != null) {
      observer.macroEntered(macro);
    }
    Saved outer = switchTo(macro.name(), variables, calls);
    inMacro = true;
    Object result;
    try {
      routine.run(arguments, this);
      result = jump == null ? output.since(outer.outputLength()) : returned;
    } catch (Unwinding.Return leaving) {
      result = leaving.value;
    } finally {
      restore(outer);
    }
    if (observer != null) {
      observer.macroCalled(macro, site, result);
    }
    return result;
  }

  /** The text of a closure. A {@code return()} in it ends the macro that called it. */
  String runClosure(String name, Activation variables, List<Frame> calls, Runnable body) {
    Saved outer = switchTo(name, variables, calls);
    try {
      body.run();
      if (jump != null) {
        throw new Unwinding.Return(returned);
      }
      return output.since(outer.outputLength());
    } finally {
      restore(outer);
    }
  }

  /** The text of a body, in place of printing it. */
  String capture(Body body) {
    int start = output.length();
    NativeResult outer = nativeResult;
    nativeResult = null;
    body.render(this);
    nativeResult = outer;
    String text = output.since(start);
    output.truncate(start);
    return text;
  }

  /** What a call has to put back when it ends. */
  private record Saved(
      @Nullable Activation activation,
      List<Frame> stack,
      boolean inMacro,
      @Nullable NativeResult nativeResult,
      int outputLength) {}

  private Saved switchTo(String name, Activation variables, List<Frame> calls) {
    budget.enterCall(name);
    Saved outer = new Saved(activation, stack, inMacro, nativeResult, output.length());
    activation = variables;
    stack = calls;
    nativeResult = null;
    return outer;
  }

  private void restore(Saved outer) {
    budget.leaveCall();
    activation = outer.activation();
    stack = outer.stack();
    inMacro = outer.inMacro();
    nativeResult = outer.nativeResult();
    jump = null;
    output.truncate(outer.outputLength());
  }

  @Override
  public Object call(Object callee, Arguments arguments, Span site, boolean wholeStatement) {
    Span outer = position;
    position = site;
    try {
      if (callee instanceof Macro macro) {
        return runMacro(macro, arguments);
      }
      if (wholeStatement && callee == Renderer.RETURN) {
        returned = returnValue(arguments);
        jump = Jump.RETURN;
        return returned;
      }
      return Py.call(callee, arguments);
    } catch (Fault fault) {
      throw failure(fault, site);
    } catch (Unwinding unwinding) {
      throw unwinding;
    } catch (RuntimeException problem) {
      throw failure(Breakdown.describe(problem).fault(), site);
    } finally {
      position = outer;
    }
  }

  /** The value that a call of {@code return} gives. */
  Object returnValue(Arguments arguments) {
    if (!inMacro) {
      throw new Fault("misplaced-return", "return() can be used only inside a macro");
    }
    boolean plain = arguments.positional().size() == 1 && arguments.keywords().isEmpty();
    return plain ? arguments.positional().get(0) : arguments.bind("return(data)").get("data");
  }

  @Override
  public @Nullable Object global(String name) {
    if (name.equals("return")) {
      return Renderer.RETURN;
    }
    Object value = globals.get(name);
    return value == null ? dev.macroc.jinja.library.Globals.named(name) : value;
  }

  @Override
  public Object filtered(String filter, Object input, Object result) {
    if (filter.equals("trim") && input instanceof String whole && result instanceof String part) {
      output.trimmed(whole, part);
    }
    return nativeResult == null ? result : nativeResult.filtered(filter, result);
  }

  @Override
  public void branchTaken(Span branch) {
    if (observer != null) {
      observer.branchTaken(branch);
    }
  }

  @Override
  public RuntimeException failure(Fault fault, Span place) {
    Diagnostic diagnostic = fault.diagnostic();
    if (diagnostic.span() == null) {
      diagnostic = UndefinedNames.advise(diagnostic, activation().symbols().variables(), globals);
    }
    return new Unwinding.Failure(diagnostic.at(place).calledFrom(stack));
  }

  /** Fails once the output is used. A later {@code return()} discards it, and the fault with it. */
  void spoilOutput(Fault fault, Span source) {
    output.spoil(failure(fault, source));
  }

  /** Prints a value, which a constant expression or any other may have given. */
  void print(Object value, Span source, boolean constant) {
    try {
      budget.tick();
      String text = Py.str(value);
      output.write(text, source, false, stack);
      if (nativeResult != null) {
        nativeResult.printed(constant ? text : value);
      }
    } catch (Fault fault) {
      throw failure(fault, source);
    }
  }

  void printText(String text, Span source) {
    try {
      output.write(text, source, true, stack);
    } catch (Fault fault) {
      throw failure(fault, source);
    }
    if (nativeResult != null) {
      nativeResult.printed(text);
    }
  }

  void tick() {
    budget.tick();
  }

  Activation activation() {
    return Objects.requireNonNull(activation);
  }

  @Nullable Jump jump() {
    return jump;
  }

  void jump(@Nullable Jump next) {
    jump = next;
  }

  List<Frame> stack() {
    return stack;
  }

  @Nullable Span position() {
    return position;
  }

  void remember(Rendered rendered) {
    output.remember(rendered.text(), rendered.sourceMap());
  }

  Rendered traced(String text) {
    return new Rendered(text, output.mapOf(text));
  }
}
