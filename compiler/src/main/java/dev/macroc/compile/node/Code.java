package dev.macroc.compile.node;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.LazyTemplate;
import dev.macroc.jinja.NameUse;
import dev.macroc.jinja.Template;
import dev.macroc.project.ProjectFile;
import java.util.List;
import java.util.function.Supplier;

/** The text of a node. That of a file is read when first needed, and follows the file's edits. */
public final class Code {
  private final Supplier<LazyTemplate> current;

  private Code(Supplier<LazyTemplate> current) {
    this.current = current;
  }

  public static Code of(ProjectFile file) {
    return new Code(file::code);
  }

  public static Code of(Span span) {
    LazyTemplate text = new LazyTemplate(span);
    return new Code(() -> text);
  }

  public Span span() {
    return current.get().span();
  }

  /** Text without Jinja is never rendered, and so keeps its line ends. */
  public boolean hasJinja() {
    return current.get().hasJinja();
  }

  public Template template() {
    return current.get().template();
  }

  /** The names that it uses without defining them. */
  public List<NameUse> names() {
    return current.get().names();
  }
}
