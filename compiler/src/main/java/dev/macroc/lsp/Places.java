package dev.macroc.lsp;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** Puts the places in one project as its editor knows them. It lasts for one request. */
final class Places {
  private final Path root;
  private final Projects projects;
  private final Scratch scratch;
  private final Map<String, String> uris = new HashMap<>();

  Places(Path root, Projects projects, Scratch scratch) {
    this.root = root;
    this.projects = projects;
    this.scratch = scratch;
  }

  Location location(Span span) {
    SourceFile file = span.written().file();
    return new Location(uris.computeIfAbsent(file.path(), path -> uri(file)), range(span));
  }

  Range range(Span span) {
    Range range = Positions.range(span.written());
    Buffer buffer = range.getStart().getLine() == 0 ? buffer(span.file()) : null;
    if (buffer != null) {
      for (Position end : List.of(range.getStart(), range.getEnd())) {
        end.setCharacter(end.getCharacter() + buffer.shiftOn(end.getLine()));
      }
    }
    return range;
  }

  int offset(SourceFile file, Position position) {
    Buffer buffer = buffer(file);
    int shift = buffer == null ? 0 : buffer.shiftOn(position.getLine());
    return Positions.offset(
        file, new Position(position.getLine(), position.getCharacter() - shift));
  }

  /** A diagnostic as it is shown in one file: at its cause, or at the call that leads there. */
  org.eclipse.lsp4j.Diagnostic shownIn(Path file, Diagnostic diagnostic) {
    List<Span> trail = trail(diagnostic.span(), diagnostic.stack());
    Span here = trail.stream().filter(span -> isIn(file, span)).findFirst().orElse(null);
    List<String> lines = new ArrayList<>(List.of(diagnostic.message()));
    lines.addAll(diagnostic.notes());
    var shown =
        new org.eclipse.lsp4j.Diagnostic(
            here == null ? new Range(new Position(0, 0), new Position(1, 0)) : range(here),
            String.join("\n", lines),
            diagnostic.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
            "macroc",
            diagnostic.code());
    shown.setRelatedInformation(
        trail.stream()
            .filter(span -> !span.equals(here) && !span.file().isBuiltIn())
            .map(
                span ->
                    new DiagnosticRelatedInformation(
                        location(span),
                        span.equals(diagnostic.span()) ? "the cause is here" : "called from here"))
            .toList());
    return shown;
  }

  boolean touches(Path file, Diagnostic diagnostic) {
    return trail(diagnostic.span(), diagnostic.stack()).stream().anyMatch(span -> isIn(file, span));
  }

  /** A place and then the calls that led to it, innermost first. */
  static List<Span> trail(@Nullable Span place, List<Frame> stack) {
    List<Span> trail = new ArrayList<>();
    if (place != null) {
      trail.add(place.written());
    }
    stack.forEach(frame -> trail.add(frame.callSite()));
    return trail;
  }

  private boolean isIn(Path file, Span span) {
    return !span.file().isBuiltIn() && locationOf(span.file()).equals(file);
  }

  private String uri(SourceFile file) {
    if (file.isBuiltIn()) {
      String path = "built-in/" + file.path().substring(SourceFile.BUILT_IN.length());
      return scratch.holding(path, file.text()).toUri().toString();
    }
    Buffer buffer = buffer(file);
    return buffer == null ? locationOf(file).toUri().toString() : buffer.uri();
  }

  private @Nullable Buffer buffer(SourceFile file) {
    return file.isBuiltIn() ? null : projects.buffer(locationOf(file));
  }

  private Path locationOf(SourceFile file) {
    return root.resolve(file.path()).normalize();
  }
}
