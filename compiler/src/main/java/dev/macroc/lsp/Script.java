package dev.macroc.lsp;

import dev.macroc.compile.Statements;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Location;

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

  /** One for each line of each segment, but for blank ones and those that no user wrote. */
  List<Preview.Mapping> mappings(Places places) {
    SourceFile sql = new SourceFile("preview", text());
    List<Preview.Mapping> mappings = new ArrayList<>();
    for (SourceMap.Segment whole : map.segments()) {
      for (int line = sql.lineOf(whole.start()); sql.startOf(line) < whole.end(); line++) {
        int start = Math.max(whole.start(), sql.startOf(line));
        int end = Math.min(whole.end(), sql.startOf(line + 1));
        while (start < end && Character.isWhitespace(text.charAt(start))) {
          start++;
        }
        while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
          end--;
        }
        SourceMap.Segment part = start < end ? map.locate(start, end) : null;
        List<Location> trail = part == null ? List.of() : trail(part, places);
        if (!trail.isEmpty()) {
          mappings.add(
              new Preview.Mapping(
                  Positions.range(sql.span(start, end)),
                  trail.get(0),
                  trail.subList(1, trail.size())));
        }
      }
    }
    return mappings;
  }

  private static List<Location> trail(SourceMap.Segment part, Places places) {
    List<Span> trail = Places.trail(part.source(), part.stack());
    trail.removeIf(span -> span.file().isBuiltIn());
    return trail.stream().map(places::location).toList();
  }
}
