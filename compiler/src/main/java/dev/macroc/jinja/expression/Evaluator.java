package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Arguments;
import org.jspecify.annotations.Nullable;

/** What expressions need from the render that they are part of. */
public interface Evaluator {
  /** The value of a name that no scope defines, or null if there is none. */
  @Nullable Object global(String name);

  /**
   * Makes the call at {@code site}.
   *
   * @param wholeStatement whether nothing else is evaluated between the call and the next statement
   */
  Object call(Object callee, Arguments arguments, Span site, boolean wholeStatement);

  /** The result of the named filter, which the render may need to note or to replace. */
  Object filtered(String filter, Object input, Object result);

  void branchTaken(Span branch);

  /** What to throw for a fault at {@code place}. */
  RuntimeException failure(Fault fault, Span place);
}
