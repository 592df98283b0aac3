package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A text that is parsed when it is needed. Thousands of small trees cost the collector as much to
 * keep as to parse again, so a short text's tree is kept only once it proves to be in demand.
 */
public final class LazyTemplate {
  /** A compile renders a node once in each of dbt's two phases. */
  private static final int PARSES_NOT_KEPT = 2;

  /** An editor would notice a second parse of a text this long. */
  private static final int LONG_TEXT = 20_000;

  private final Span span;
  private final boolean hasJinja;
  private final AtomicInteger parses = new AtomicInteger();
  private volatile @Nullable Template kept;
  private volatile @Nullable List<NameUse> names;

  public LazyTemplate(Span span) {
    this.span = span;
    this.hasJinja = Template.hasJinja(span.text());
  }

  public Span span() {
    return span;
  }

  public boolean hasJinja() {
    return hasJinja;
  }

  public Template template() {
    Template template = kept;
    if (template == null) {
      template = Template.parse(span);
      if (names == null) {
        names = template.names();
      }
      if (parses.incrementAndGet() > PARSES_NOT_KEPT || span.end() - span.start() >= LONG_TEXT) {
        kept = template;
      }
    }
    return template;
  }

  /** As {@link Template#names}, with no need to parse again. */
  public List<NameUse> names() {
    List<NameUse> known = names;
    return known == null ? template().names() : known;
  }
}
