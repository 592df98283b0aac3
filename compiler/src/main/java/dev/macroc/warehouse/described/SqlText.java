package dev.macroc.warehouse.described;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.sql.parse.Lexeme;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One statement as a list of words. That is enough to sort statements and to match canned queries,
 * and it works on any text without loading the parser.
 */
public record SqlText(Dialect dialect, String text, List<Lexeme> tokens) {
  /** A dotted name as it is stored, and the index just past its last token. */
  record Name(List<String> parts, int end) {}

  private static final Set<String> CHANGES =
      Set.of("create", "alter", "drop", "insert", "update", "delete", "merge", "truncate", "copy");
  private static final Set<String> COMMANDS =
      Set.of(
          "begin",
          "start",
          "commit",
          "end",
          "rollback",
          "grant",
          "revoke",
          "comment",
          "set",
          "unset",
          "reset",
          "use",
          "analyze",
          "vacuum",
          "refresh",
          "optimize",
          "lock",
          "declare",
          "install",
          "load",
          "attach",
          "checkpoint");

  /** The statements of a text, without the comments around them and without their semicolons. */
  public static List<SqlText> split(Dialect dialect, String sql) {
    List<SqlText> statements = new ArrayList<>();
    List<Lexeme> all = Lexeme.scan(sql, dialect);
    int first = 0;
    for (int i = 0; i <= all.size(); i++) {
      if (i == all.size() || all.get(i).spelling().equals(";")) {
        if (i > first) {
          statements.add(cut(dialect, sql, all.subList(first, i)));
        }
        first = i + 1;
      }
    }
    return statements;
  }

  private static SqlText cut(Dialect dialect, String sql, List<Lexeme> tokens) {
    int start = tokens.get(0).start();
    return new SqlText(
        dialect,
        sql.substring(start, tokens.get(tokens.size() - 1).end()),
        tokens.stream()
            .map(t -> new Lexeme(t.kind(), t.value(), t.start() - start, t.end() - start))
            .toList());
  }

  /** The spelling of a token, or "" if there is none at that index. */
  public String at(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).spelling() : "";
  }

  List<String> spellings() {
    return tokens.stream().map(Lexeme::spelling).toList();
  }

  boolean has(String... run) {
    return Collections.indexOfSubList(spellings(), List.of(run)) >= 0;
  }

  /** Whether this may create, alter or drop a relation, or change its rows. */
  boolean isChange() {
    return CHANGES.contains(at(0))
        || (at(0).equals("with")
            && (has("insert", "into")
                || has("delete", "from")
                || has("merge", "into")
                || (has("update") && has("set"))));
  }

  /** Whether this is sent for its effect, and has no rows to give. */
  public boolean isCommand() {
    return COMMANDS.contains(at(0)) || (isChange() && !has("returning"));
  }

  /** Whether the statement itself shows that it gives no rows. */
  boolean givesNoRows() {
    int last = tokens.size() - 1;
    if (at(last - 1).equals("limit") && at(last).equals("0")) {
      return true;
    }
    boolean never = at(last).equals("false");
    boolean unequal =
        at(last - 1).equals("=") && Set.of("01", "10", "12").contains(at(last - 2) + at(last));
    // An aggregate would give a row even so, and another branch of a union might.
    return spellings().subList(0, Math.min(3, last)).equals(List.of("select", "*", "from"))
        && ((never && at(last - 1).equals("where")) || (unequal && at(last - 3).equals("where")))
        && !hasOutsideBrackets(Set.of("union", "except", "intersect", "minus"));
  }

  private boolean hasOutsideBrackets(Set<String> words) {
    int depth = 0;
    for (String spelling : spellings()) {
      depth += spelling.equals("(") ? 1 : spelling.equals(")") ? -1 : 0;
      if (depth == 0 && words.contains(spelling)) {
        return true;
      }
    }
    return false;
  }

  /** The dotted name that starts at a token. It has no parts if that is no name. */
  Name nameAt(int index) {
    List<String> parts = new ArrayList<>();
    int next = index;
    while (next < tokens.size() && tokens.get(next).isName()) {
      Lexeme token = tokens.get(next++);
      boolean quoted = token.kind() == Lexeme.Kind.QUOTED_NAME;
      String written = quoted ? token.value() : text.substring(token.start(), token.end());
      // BigQuery lets one pair of quotes hold a whole path.
      for (String part :
          dialect == Dialect.BIGQUERY ? written.split("\\.", -1) : new String[] {written}) {
        parts.add(Names.storedRelation(dialect, part, quoted));
      }
      if (!at(next).equals(".") || next + 1 == tokens.size() || !tokens.get(next + 1).isName()) {
        break;
      }
      next++;
    }
    return new Name(parts, next);
  }

  static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
