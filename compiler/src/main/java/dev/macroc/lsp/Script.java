package dev.macroc.lsp;

import dev.macroc.compile.Statements;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The text of a preview, put together from rendered parts, and the map back to their sources. */
final class Script {
  private final StringBuilder text = new StringBuilder();
  private SourceMap map = SourceMap.unmapped(0);

  /** A session's statements, as {@code macroc plan} prints them. */
  static Rendered plan(Session session) {
    Script script = new Script();
    for (Session.Statement sent : session.statements()) {
      int from = 0;
      for (String statement : Statements.split(sent.sql().text(), session.dialect())) {
        int start = sent.sql().text().indexOf(statement, from);
        from = start + statement.length();
        script.add(script.text.isEmpty() ? "" : "\n");
        script.add(new Rendered(statement, sent.sql().sourceMap().slice(start, from)));
        script.add(Statements.script(List.of(statement)).substring(statement.length()));
      }
    }
    return new Rendered(script.text(), script.map);
  }

  void add(String unmapped) {
    add(new Rendered(unmapped, SourceMap.unmapped(unmapped.length())));
  }

  void add(Rendered part) {
    text.append(part.text());
    map = map.concat(part.sourceMap());
  }

  String text() {
    return text.toString();
  }

  /** One for each stretch of a line of SQL that one line of a user's file wrote in one call. */
  List<Preview.Mapping> mappings(Places places) {
    SourceFile sql = new SourceFile("preview", text());
    List<Piece> pieces = new ArrayList<>();
    for (SourceMap.Segment segment : map.segments()) {
      for (int line = sql.lineOf(segment.start()); sql.startOf(line) < segment.end(); line++) {
        piece(
                sql,
                Math.max(segment.start(), sql.startOf(line)),
                Math.min(segment.end(), sql.startOf(line + 1)))
            .ifPresent(piece -> append(piece, pieces));
      }
    }
    return pieces.stream()
        .map(
            piece ->
                new Preview.Mapping(
                    Positions.range(piece.sql()),
                    places.location(piece.source()),
                    piece.callers().stream().map(places::location).toList()))
        .toList();
  }

  /** Nothing, if the range is blank or no user wrote it. */
  private Optional<Piece> piece(SourceFile sql, int from, int to) {
    String written = sql.span(from, to).text();
    int start = to - written.stripLeading().length();
    int end = from + written.stripTrailing().length();
    SourceMap.Segment part = start < end ? map.locate(start, end) : null;
    if (part == null) {
      return Optional.empty();
    }
    List<Span> trail = Places.trail(part.source(), part.stack());
    trail.removeIf(span -> span.file().isBuiltIn());
    return trail.stream()
        .findFirst()
        .map(source -> new Piece(sql.span(start, end), source, trail.subList(1, trail.size())));
  }

  private static void append(Piece next, List<Piece> pieces) {
    int last = pieces.size() - 1;
    if (last >= 0 && pieces.get(last).continuesIn(next)) {
      pieces.set(last, pieces.get(last).joined(next));
    } else {
      pieces.add(next);
    }
  }

  private record Piece(Span sql, Span source, List<Span> callers) {
    boolean continuesIn(Piece next) {
      return sql.line() == next.sql.line()
          && source.file() == next.source.file()
          && source.line() == next.source.line()
          && callers.equals(next.callers);
    }

    Piece joined(Piece next) {
      return new Piece(covering(sql, next.sql), covering(source, next.source), callers);
    }

    private static Span covering(Span one, Span other) {
      return one.file()
          .span(Math.min(one.start(), other.start()), Math.max(one.end(), other.end()));
    }
  }
}
