package dev.macroc.sql.parse;

import static dev.macroc.dialect.Keywords.Restriction.NO_ALIAS;
import static dev.macroc.dialect.Keywords.Restriction.NO_BARE_ALIAS;
import static dev.macroc.dialect.Keywords.Restriction.NO_COLUMN;
import static dev.macroc.dialect.Keywords.Restriction.NO_FUNCTION;
import static dev.macroc.dialect.Keywords.Restriction.NO_TABLE;
import static dev.macroc.dialect.Keywords.Restriction.OPENS_CLAUSE;
import static dev.macroc.dialect.Keywords.Restriction.PRECEDES_OPERAND;

import com.google.common.base.Splitter;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;
import dev.macroc.sql.tree.Offsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.parser.SqlParserPos;

/**
 * Tells names from keywords by the dialect's {@link Keywords}, and reads them. The grammar never
 * lists the keywords that may be names: where it wants a name it takes any word that passes here.
 */
abstract class NameReader extends TokenCursor {
  /** Words that can follow a finished operand or alias, and that start no operand. */
  private static final Set<String> AFTER_OPERAND =
      Vocabulary.words(
          """
          and as asc between cross desc else end except from full group having in inner intersect is
          join left like limit on or order right then union using when where
          """);

  /** Whether {@code token} can name something that is being declared, such as a window. */
  static boolean isName(Token token) {
    return token.isLabel() && !(token.has(NO_COLUMN) && token.has(NO_TABLE)) && !isKeyword(token);
  }

  /** Whether {@code token} can start a column reference or a function call. */
  static boolean startsReference(Token token) {
    if (!token.isLabel() || isKeyword(token)) {
      return false;
    }
    return switch (token.next.kind) {
      case LPAREN -> !token.has(NO_FUNCTION);
      case DOT -> isName(token);
      default -> !token.has(NO_COLUMN);
    };
  }

  private static boolean isKeyword(Token token) {
    return token.has(PRECEDES_OPERAND) && startsOperand(token.next);
  }

  static boolean startsOperand(Token token) {
    return switch (token.kind) {
      case NUMBER, STRING, ENCODED_STRING, QUOTED_NAME, VARIABLE, LPAREN, LBRACKET -> true;
      case LEFT, RIGHT -> token.next.kind == LPAREN;
      default -> token.isWord() && !AFTER_OPERAND.contains(token.word);
    };
  }

  final boolean atColumnAlias() {
    Token token = next();
    return token.isLabel() && !token.has(NO_BARE_ALIAS) && !opensClause(token);
  }

  final boolean atTableAlias() {
    Token token = next();
    return token.isLabel() && !token.has(NO_TABLE) && !opensClause(token);
  }

  private static boolean opensClause(Token token) {
    if (!token.has(OPENS_CLAUSE)) {
      return false;
    }
    Token next = token.next;
    return switch (next.kind) {
      case STAR, MINUS, PLUS -> true;
      case AS -> next.next.kind == OF;
      default -> startsOperand(next) || (next.isWord() && isOperator(next.next));
    };
  }

  /** Whether the word before {@code token} must be an operand, as in {@code set end = 1}. */
  private static boolean isOperator(Token token) {
    return switch (token.kind) {
      case EQ, LT, GT, SYMBOL, DOT, IS, IN, LIKE, BETWEEN -> true;
      default -> false;
    };
  }

  final SqlIdentifier name() {
    return nameIf(isName(next()), "a name");
  }

  /** Any word, reserved or not, or a quoted name. */
  final SqlIdentifier label() {
    return nameIf(next().isLabel(), "a name");
  }

  /** A column's alias after AS. */
  final SqlIdentifier columnAlias() {
    if (at(STRING) && !next().text.isEmpty()) {
      require(Syntax.STRING_ALIAS, next());
      return nameIf(true, "an alias");
    }
    return nameIf(next().isLabel() && !next().has(NO_ALIAS), "an alias");
  }

  /** A table's alias after AS. */
  final SqlIdentifier tableAlias() {
    return at(STRING)
        ? columnAlias()
        : nameIf(next().isLabel() && !next().has(NO_TABLE), "an alias");
  }

  private SqlIdentifier nameIf(boolean allowed, String wanted) {
    if (!allowed) {
      throw missing(wanted);
    }
    var parts = new Parts();
    parts.add(getNextToken());
    return parts.toIdentifier();
  }

  /** The error for a missing name or operand, with a hint if quotes would have made it one. */
  final ParseException missing(String wanted) {
    String message = Messages.expected(wanted, next(), sql);
    boolean meantAsName = next().isWord() && !startsOperand(second()) && second().kind != STAR;
    return new ParseException(
        next(), meantAsName ? message + ", which " + dialect + " reserves" : message);
  }

  /** A name and those that follow it after dots. The caller has vetted the first. */
  final SqlIdentifier path() {
    var parts = new Parts();
    parts.add(getNextToken());
    while (at(DOT) && second().isLabel()) {
      getNextToken();
      parts.add(getNextToken());
    }
    return parts.toIdentifier();
  }

  final SqlIdentifier qualifiedName() {
    if (!isName(next())) {
      throw missing("a name");
    }
    return path();
  }

  final SqlIdentifier tableName() {
    if (!isName(next())) {
      throw missing("a table");
    }
    var parts = new Parts();
    addTablePart(parts);
    while (at(DOT) || endsInDot(last())) {
      if (at(DOT)) {
        getNextToken();
      }
      if (at(DOT) && dialect == Dialect.SNOWFLAKE) {
        parts.add("PUBLIC", positionOf(getNextToken()));
      }
      if (!next().isLabel()) {
        throw expected("a name");
      }
      addTablePart(parts);
    }
    return parts.toIdentifier();
  }

  /** On BigQuery one pair of backticks can hold a whole path, and a project can hold dashes. */
  private void addTablePart(Parts parts) {
    Token first = getNextToken();
    if (dialect != Dialect.BIGQUERY) {
      parts.add(first);
    } else if (first.kind == QUOTED_NAME) {
      for (String part : Splitter.on('.').split(first.text)) {
        if (part.isEmpty()) {
          throw new ParseException(first, "a part of this name is empty");
        }
        parts.add(part, positionOf(first));
      }
    } else {
      while (last().touchesNext()
          && !endsInDot(last())
          && (at(MINUS) || at(NUMBER) || at(STAR) || next().isWord())) {
        getNextToken();
      }
      int end = last().end - (endsInDot(last()) ? 1 : 0);
      parts.add(sql.substring(first.start, end), Offsets.position(first.start, end));
    }
  }

  private static boolean endsInDot(Token token) {
    return token.kind == NUMBER && token.text.endsWith(".");
  }

  static SqlParserPos positionOf(Token token) {
    boolean quoted = token.kind == QUOTED_NAME || token.kind == STRING;
    return Offsets.position(token.start, token.end).withQuoting(quoted);
  }

  private static final class Parts {
    private final List<String> names = new ArrayList<>(3);
    private final List<SqlParserPos> positions = new ArrayList<>(3);

    void add(Token token) {
      add(token.text, positionOf(token));
    }

    void add(String name, SqlParserPos position) {
      names.add(name);
      positions.add(position);
    }

    SqlIdentifier toIdentifier() {
      SqlParserPos first = positions.get(0);
      if (names.size() == 1) {
        return new SqlIdentifier(names, null, first, positions);
      }
      int end = Offsets.end(positions.get(positions.size() - 1));
      return new SqlIdentifier(names, null, Offsets.position(Offsets.start(first), end), positions);
    }
  }
}
