package dev.macroc.compile.node;

import com.google.common.base.Suppliers;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Template;
import dev.macroc.project.ProjectFile;
import java.util.function.Supplier;

/** The text of a node, read and parsed when it is first needed. */
public final class Code {
  private final Supplier<Span> span;
  private final Supplier<Template> template;
  private final Supplier<Boolean> hasJinja;

  private Code(Supplier<Span> span, Supplier<Template> template, Supplier<Boolean> hasJinja) {
    this.hasJinja = hasJinja;
    this.span = span;
    this.template = template;
  }

  public static Code of(ProjectFile file) {
    return new Code(file::stripped, file::template, file::hasJinja);
  }

  public static Code of(Span span) {
    return new Code(
        () -> span,
        Suppliers.memoize(() -> Template.parse(span)),
        Suppliers.memoize(() -> Template.hasJinja(span.text())));
  }

  public Span span() {
    return span.get();
  }

  /** Text without Jinja is never rendered, and so keeps its line ends. */
  public boolean hasJinja() {
    return hasJinja.get();
  }

  public Template template() {
    return template.get();
  }
}
