package dev.macroc.compile;

import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import dev.macroc.jinja.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts the SQL of ephemeral models in front of a query as CTEs, spaced exactly as dbt spaces them.
 */
final class Ctes {
  /** An ephemeral model's name as a CTE, and its own SQL. */
  record Cte(String name, Rendered sql) {}

  private static final Pattern COMMENT =
      Pattern.compile("--[^\\r\\n]*|# [^\\r\\n]*|(?s:/\\*.*?\\*/)");

  /** Before the first word, these marks too can only start a comment, whatever the dialect. */
  private static final Pattern LEADING_COMMENT = Pattern.compile(COMMENT + "|(?://|#)[^\\r\\n]*");

  private static final Pattern STRUCTURE =
      Pattern.compile(
          COMMENT + "|'(?:[^'\\\\]++|\\\\.)*+'|\"[^\"]*+\"|`[^`]*+`|(?s:(\\$\\w*\\$).*?\\1)|[();]");
  private static final Pattern CLAUSES =
      Pattern.compile(
          STRUCTURE + "|(?i:\\bselect\\b|\\b(?<with>with\\b\\s*(?:recursive\\b\\s*)?))");
  private static final Pattern STATEMENT_TAIL =
      Pattern.compile("(?:[ \\t]|--[^\\r\\n]*(?:\\r\\n|\\r|\\n|$))*+");

  private final StringBuilder text = new StringBuilder();
  private final List<SourceMap> maps = new ArrayList<>();

  private Ctes() {}

  static Rendered inject(List<Cte> ctes, Rendered query) {
    if (ctes.isEmpty()) {
      return query;
    }
    String sql = query.text();
    int start = skipComments(sql);
    OptionalInt afterWith = afterWith(sql, start);
    boolean hasWith = afterWith.isPresent();
    int split = afterWith.orElse(skipSpace(sql, 0));

    Ctes result = new Ctes();
    result.add(query, 0, split);
    String separator = hasWith ? "" : "with";
    for (Cte cte : ctes) {
      result.add(separator + " " + cte.name() + " as (\n");
      result.add(cte.sql(), 0, cte.sql().text().length());
      result.add("\n)");
      separator = ", ";
    }
    result.add(hasWith ? ", " : " ");
    result.add(query, split, Math.max(split, endOfFirstStatement(sql, start)));
    return new Rendered(result.text.toString(), concat(result.maps));
  }

  private void add(String glue) {
    text.append(glue);
    maps.add(SourceMap.unmapped(glue.length()));
  }

  private void add(Rendered piece, int start, int end) {
    text.append(piece.text(), start, end);
    maps.add(piece.sourceMap().slice(start, end));
  }

  /** By halves, since each concatenation copies. */
  private static SourceMap concat(List<SourceMap> maps) {
    int half = maps.size() / 2;
    return half == 0
        ? maps.get(0)
        : concat(maps.subList(0, half)).concat(concat(maps.subList(half, maps.size())));
  }

  /**
   * Where the first statement's own CTEs start. dbt takes any outermost WITH for that, and so
   * breaks {@code timestamp with time zone}. Here only one before the first SELECT counts.
   */
  private static OptionalInt afterWith(String sql, int start) {
    int depth = 0;
    for (Matcher token = CLAUSES.matcher(sql).region(start, sql.length()); token.find(); ) {
      char first = sql.charAt(token.start());
      depth += first == '(' ? 1 : first == ')' ? -1 : 0;
      if (depth <= 0 && (first == ';' || Character.isLetter(first))) {
        return token.group("with") == null ? OptionalInt.empty() : OptionalInt.of(token.end());
      }
    }
    return OptionalInt.empty();
  }

  private static int skipComments(String sql) {
    int position = skipSpace(sql, 0);
    for (Matcher comment = LEADING_COMMENT.matcher(sql);
        comment.region(position, sql.length()).lookingAt(); ) {
      position = skipSpace(sql, comment.end());
    }
    return position;
  }

  private static int skipSpace(String sql, int from) {
    int position = from;
    while (position < sql.length() && Text.isSpace(sql.charAt(position))) {
      position++;
    }
    return position;
  }

  /** Once it has CTEs to add, dbt keeps only the first statement, with the comments on its line. */
  private static int endOfFirstStatement(String sql, int start) {
    if (sql.indexOf(';') < 0) {
      return sql.length();
    }
    int depth = 0;
    for (Matcher token = STRUCTURE.matcher(sql).region(start, sql.length()); token.find(); ) {
      char first = sql.charAt(token.start());
      depth += first == '(' ? 1 : first == ')' ? -1 : 0;
      if (first == ';' && depth <= 0) {
        Matcher tail = STATEMENT_TAIL.matcher(sql).region(token.end(), sql.length());
        return tail.lookingAt() ? tail.end() : token.end();
      }
    }
    return sql.length();
  }
}
