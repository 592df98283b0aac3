package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.expression.Symbols;
import dev.macroc.jinja.syntax.Delimiters;
import java.util.List;

/** A parsed template. It is immutable, and any number of threads may render it. */
public final class Template {
  private final Span span;
  private final Scope scope;
  private final Body body;

  private Template(Span span, Limits limits) {
    this.span = span;
    scope = new Scope(new Symbols(limits.nesting()));
    body = Binder.bind(span, scope);
  }

  /**
   * Parses the text of {@code span}.
   *
   * @throws dev.macroc.diagnostic.Fault at the first mistake
   */
  public static Template parse(Span span) {
    return parse(span, Limits.DEFAULT);
  }

  /** As {@link #parse(Span)}, with another limit on nesting. */
  public static Template parse(Span span, Limits limits) {
    try {
      return new Template(span, limits);
    } catch (StackOverflowError tooDeep) {
      throw Breakdown.describe(tooDeep).at(span).fault();
    }
  }

  /** Whether dbt would render {@code text}, rather than take it as it is: it has a delimiter. */
  public static boolean hasJinja(String text) {
    for (int at = text.indexOf('}', 1); at >= 0; at = text.indexOf('}', at + 1)) {
      if ("}%#".indexOf(text.charAt(at - 1)) >= 0) {
        return true;
      }
    }
    return new Delimiters(text, text.length()).opener(0) >= 0;
  }

  /** Starts to load Jinjava, which is slow, on a thread of its own. */
  public static void warmUp() {
    Thread loader = new Thread(() -> Outline.tree(List.of()), "macroc-warm-up");
    loader.setDaemon(true);
    loader.start();
  }

  public Span span() {
    return span;
  }

  /** The names that the template uses without defining them, in the order written. */
  public List<NameUse> names() {
    return scope.symbols().freeNames().stream()
        .map(free -> new NameUse(free.name(), free.path().span(), free.called()))
        .toList();
  }

  /** The tags of its {@code if} arms and loops, and the arms of its inline {@code if}s. */
  public List<Span> branches() {
    return scope.symbols().branches();
  }

  Scope scope() {
    return scope;
  }

  Body body() {
    return body;
  }
}
