package dev.macroc.diagnostic;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that a user needs to be told.
 *
 * @param code a stable name for the kind of fault, such as {@code unknown-ref}
 * @param span where the cause is written, which may be inside a macro
 * @param stack the macro calls that led there, innermost first
 * @param node the node that it concerns
 * @param notes advice and excerpts, each of which may have several lines
 */
public record Diagnostic(
    Severity severity,
    String code,
    String message,
    @Nullable Span span,
    List<Frame> stack,
    @Nullable Subject node,
    List<String> notes) {

  public Diagnostic {
    span = span == null ? null : span.written();
  }

  /** A node of the project: its unique id and its file. */
  public record Subject(String id, String path) {}

  public static Diagnostic error(String code, String message) {
    return new Diagnostic(Severity.ERROR, code, message, null, List.of(), null, List.of());
  }

  public static Diagnostic warning(String code, String message) {
    return new Diagnostic(Severity.WARNING, code, message, null, List.of(), null, List.of());
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** Places this diagnostic, unless it has a place: the innermost place is the most exact. */
  public Diagnostic at(@Nullable Span place) {
    return span != null ? this : new Diagnostic(severity, code, message, place, stack, node, notes);
  }

  /** Gives this diagnostic its macro stack, unless it has one. */
  public Diagnostic calledFrom(List<Frame> calls) {
    return stack.isEmpty()
        ? new Diagnostic(severity, code, message, span, calls, node, notes)
        : this;
  }

  /** Moves this diagnostic out of built-in macros, to the innermost place that a user can open. */
  public Diagnostic outsideBuiltIns() {
    Span place = span;
    int skipped = 0;
    while (place != null && place.file().isBuiltIn()) {
      place = skipped < stack.size() ? stack.get(skipped++).callSite() : null;
    }
    return new Diagnostic(
        severity, code, message, place, stack.subList(skipped, stack.size()), node, notes);
  }

  public Diagnostic about(Subject subject) {
    return new Diagnostic(severity, code, message, span, stack, subject, notes);
  }

  public Diagnostic note(String note) {
    List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new Diagnostic(severity, code, message, span, stack, node, all);
  }

  public Diagnostic asWarning() {
    return new Diagnostic(Severity.WARNING, code, message, span, stack, node, notes);
  }

  /** Adds a "did you mean" note, if one of {@code candidates} is close to {@code name}. */
  public Diagnostic suggest(String name, Iterable<String> candidates) {
    return Spelling.closest(name, candidates)
        .map(match -> note("did you mean '" + match + "'?"))
        .orElse(this);
  }

  /** This diagnostic as something to throw. */
  public Fault fault() {
    return new Fault(this);
  }
}
