package dev.macroc.lsp;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import dev.macroc.sql.parse.Lexeme;
import dev.macroc.sql.validate.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The columns in sight at a place in a node's SQL. SQL that is being typed does not parse, so this
 * finds the tables by their tokens, and asks the validator for a {@code select *} from each.
 */
final class Columns {
  private static final Set<String> BETWEEN_QUERIES = Set.of("select", "union", "intersect");

  private static final Set<String> AFTER_TABLE =
      Set.of(
          "where group order limit having qualify window union intersect except on using join left right inner full cross natural"
              .split(" ", -1));

  /** A table of a FROM clause: its SQL, and the name that qualifies its columns. */
  private record Table(int start, int end, String name) {}

  private final String sql;
  private final List<Lexeme> tokens;

  /** For each bracket, the index of its partner. */
  private final int[] partners;

  private Columns(String sql, List<Lexeme> tokens) {
    this.sql = sql;
    this.tokens = tokens;
    this.partners = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      partners[i] = is(i, "(") ? tokens.size() - 1 : i;
      if (is(i, "(")) {
        open.push(i);
      } else if (is(i, ")") && !open.isEmpty()) {
        partners[open.pop()] = i;
      }
    }
  }

  /** With a {@code qualifier}, only the columns of the table of that name. */
  static List<Field> at(Document document, Span cursor, @Nullable String qualifier) {
    List<Field> fields = new ArrayList<>();
    try (Compilation compilation = document.compilation()) {
      for (Node node : document.nodes()) {
        Compiled compiled = compilation.compile(node);
        Rendered sql = compiled.sql();
        Optional<Integer> offset = sql == null ? Optional.empty() : offsetIn(sql, cursor);
        if (sql != null && offset.isPresent()) {
          new Columns(sql.text(), Lexeme.scan(sql.text(), compiled.session().dialect()))
              .probes(offset.get(), qualifier)
              .forEach(probe -> fields.addAll(compiled.session().analyze(probe).output().fields()));
        }
      }
    }
    return fields;
  }

  /** The end of what the text before the cursor has written. */
  private static Optional<Integer> offsetIn(Rendered sql, Span cursor) {
    Optional<Integer> offset = Optional.empty();
    for (SourceMap.Segment segment : sql.sourceMap().segments()) {
      Span source = segment.source();
      if (segment.literal() && source.file() == cursor.file() && source.start() <= cursor.start()) {
        offset =
            Optional.of(Math.min(segment.end(), segment.start() + cursor.start() - source.start()));
      }
    }
    return offset;
  }

  /** A query for the columns of each table that the query around an offset reads. */
  private List<String> probes(int offset, @Nullable String qualifier) {
    List<Table> tables = new ArrayList<>();
    collect(0, tokens.size(), offset, tables);
    return tables.stream()
        .filter(table -> qualifier == null || qualifier.equalsIgnoreCase(table.name()))
        .map(
            table ->
                ctesBefore(table.start())
                    + "\nselect * from "
                    + sql.substring(table.start(), table.end())
                    + " probed")
        .toList();
  }

  /** Adds the tables of each query that holds the offset, the innermost first. */
  private void collect(int from, int to, int offset, List<Table> found) {
    List<Table> own = new ArrayList<>();
    boolean inFrom = false;
    for (int i = from; i < to; i = partners[i] + 1) {
      if (is(i, "(")
          && tokens.get(i).end() <= offset
          && offset <= tokens.get(partners[i]).start()) {
        collect(i + 1, partners[i], offset, found);
      }
      if (BETWEEN_QUERIES.contains(tokens.get(i).spelling())) {
        if (tokens.get(i).start() > offset) {
          break;
        }
        own.clear();
      }
      inFrom = is(i, "from") || (inFrom && !is(i, "where") && !is(i, "by") && !is(i, "select"));
      if (inFrom && (is(i, "from") || is(i, "join") || is(i, ",")) && i + 1 < to) {
        table(i + 1, to).ifPresent(own::add);
      }
    }
    found.addAll(own);
  }

  private Optional<Table> table(int first, int limit) {
    int last = partners[first];
    while (last + 2 < limit && (is(last + 1, ".") || is(last + 1, "-"))) {
      last += 2;
    }
    if (!is(first, "(") && !tokens.get(last).isName()) {
      return Optional.empty();
    }
    int alias = last + (is(last + 1, "as") ? 2 : 1);
    boolean aliased =
        alias < limit
            && tokens.get(alias).isName()
            && !AFTER_TABLE.contains(tokens.get(alias).spelling());
    return Optional.of(
        new Table(
            tokens.get(first).start(),
            tokens.get(last).end(),
            tokens.get(aliased ? alias : last).value()));
  }

  /** The leading WITH clause, as far as its queries end before an offset. */
  private String ctesBefore(int offset) {
    int end = 0;
    for (int i = 0; is(0, "with") && i < tokens.size() && !is(i, "select"); i = partners[i] + 1) {
      if (is(i, "(") && is(i - 1, "as") && tokens.get(partners[i]).end() <= offset) {
        end = tokens.get(partners[i]).end();
      }
    }
    return sql.substring(0, end);
  }

  private boolean is(int index, String spelling) {
    return index < tokens.size() && tokens.get(index).spelling().equals(spelling);
  }
}
