package dev.macroc.check;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap.Segment;
import dev.macroc.sql.validate.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Leads findings in one rendered text back to the templates that wrote it. */
final class Origins {

  private final Rendered sql;
  private final SourceFile compiled;

  Origins(Rendered sql) {
    this.sql = sql;
    this.compiled = new SourceFile("compiled SQL", sql.text());
  }

  /**
   * The finding at the innermost place that a user wrote, with the calls that led there. It has no
   * span if no user wrote the text, or if its origin is not known.
   */
  Diagnostic place(Finding finding) {
    Span faulty = compiled.span(finding.start(), Math.min(finding.end(), sql.text().length()));
    Segment segment = segment(faulty);
    if (segment == null) {
      return withExcerpt(finding.diagnostic(), faulty);
    }
    List<Frame> stack = segment.stack();
    List<Span> places = new ArrayList<>(List.of(segment.source()));
    stack.forEach(frame -> places.add(frame.callSite()));
    int depth = 0;
    while (depth < stack.size() && places.get(depth).written().file().isBuiltIn()) {
      depth++;
    }
    Span place = places.get(depth);
    if (place.written().file().isBuiltIn()) {
      return withExcerpt(finding.diagnostic(), faulty);
    }
    boolean verbatim = depth == 0 && segment.literal();
    if (!verbatim) {
      place = mention(faulty.text(), place).orElse(place);
    }
    Diagnostic placed =
        finding.diagnostic().at(place).calledFrom(stack.subList(depth, stack.size()));
    return verbatim && readsTheSame(place, faulty) ? placed : withExcerpt(placed, faulty);
  }

  /** A fault at the very end has no character of its own, and goes with the last one. */
  private @Nullable Segment segment(Span faulty) {
    int last = sql.text().stripTrailing().length() - 1;
    int start = Math.max(0, Math.min(faulty.start(), last));
    return sql.sourceMap().locate(start, Math.max(faulty.end(), start + 1));
  }

  /** Where an expression such as {@code key(['id', 'nmae'])} spells out the faulty name. */
  static Optional<Span> mention(String name, Span place) {
    Matcher word =
        Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?!\\w)").matcher(place.text());
    return name.chars().anyMatch(Character::isLetter) && word.find()
        ? Optional.of(place.file().span(place.start() + word.start(), place.start() + word.end()))
        : Optional.empty();
  }

  private static boolean readsTheSame(Span a, Span b) {
    return a.file().line(a.line()).strip().equals(b.file().line(b.line()).strip());
  }

  private static Diagnostic withExcerpt(Diagnostic diagnostic, Span faulty) {
    return diagnostic.note("the compiled SQL reads\n" + DiagnosticPrinter.excerpt(faulty));
  }
}
