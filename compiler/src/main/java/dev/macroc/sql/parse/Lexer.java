package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Keywords;
import dev.macroc.dialect.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts text into tokens by one dialect's rules. It replaces Calcite's token manager, which knows
 * one set of comments and strings, and takes long to load.
 */
final class Lexer implements GrammarConstants {
  private static final String OPERATOR_CHARACTERS = "+-*/<>=~!@#%^&|?";

  /** Longest first. ">>" is absent because it also closes two nested types. */
  private static final List<String> FIXED_OPERATORS =
      List.of("<=>", "<>", "!=", "<=", ">=", "==", "=>", "->", "||", "|>", "<<");

  private static final Pattern SPARK_NUMBER_SUFFIX = Pattern.compile("(?i)[lsydf]|bd");

  private static final Pattern SPARK_SUBSTITUTION = Pattern.compile("\\$\\{[\\w.:]+}");

  private final String sql;
  private final char[] chars;
  private final Dialect dialect;
  private final Keywords keywords;
  private final QuotedText quoted;
  private Token previous = new Token();
  private int position;

  Lexer(String sql, Dialect dialect) {
    this.sql = sql;
    this.chars = sql.toCharArray();
    this.dialect = dialect;
    this.keywords = Keywords.of(dialect);
    this.quoted = new QuotedText(sql, dialect);
  }

  /** The next token. Text that cannot be one gives a token of the kind {@code FAULT}. */
  Token next() {
    Token token = skipBlanks() ? read() : fault(sql.length(), "this comment is never closed");
    position = token.end;
    previous = token;
    return token;
  }

  /** Whether a symbol is made of the characters that Postgres allows in an operator. */
  static boolean isOperator(Token symbol) {
    return OPERATOR_CHARACTERS.indexOf(symbol.text.charAt(0)) >= 0;
  }

  /** Passes white space and comments. It stops, and is false, at a comment that is never closed. */
  private boolean skipBlanks() {
    while (position < chars.length) {
      char c = chars[position];
      if (isBlank(c)) {
        position++;
      } else if (startsLineComment(c)) {
        while (position < sql.length() && at(position) != '\n' && at(position) != '\r') {
          position++;
        }
      } else if (c == '/' && at(position + 1) == '*') {
        int end = endOfBlockComment();
        if (end < 0) {
          return false;
        }
        position = end;
      } else {
        break;
      }
    }
    return true;
  }

  private boolean startsLineComment(char c) {
    return switch (c) {
      case '-' -> at(position + 1) == '-';
      case '/' -> at(position + 1) == '/' && Syntax.SLASH_COMMENTS.isIn(dialect);
      case '#' -> Syntax.HASH_COMMENTS.isIn(dialect);
      default -> false;
    };
  }

  private int endOfBlockComment() {
    boolean nests = Syntax.NESTED_COMMENTS.isIn(dialect);
    int depth = 1;
    int i = position + 2;
    while (i < sql.length()) {
      if (sql.startsWith("*/", i)) {
        i += 2;
        if (--depth == 0) {
          return i;
        }
      } else if (nests && sql.startsWith("/*", i)) {
        i += 2;
        depth++;
      } else {
        i++;
      }
    }
    return -1;
  }

  private Token read() {
    if (position == sql.length()) {
      return new Token(EOF, position, position, "");
    }
    char c = sql.charAt(position);
    if (isLetter(c) || (isDigit(c) && previous.kind == DOT)) {
      return word();
    }
    if (isDigit(c) || (c == '.' && isDigit(at(position + 1)) && !continuesName())) {
      return number();
    }
    return switch (c) {
      case '(', ')', '[', ']', '{', '}', ',', '.', ';' -> symbol(position + 1);
      case '\'', '"', '`' -> quoted.read(position, position);
      case ':' -> symbol(position + (at(position + 1) == ':' || at(position + 1) == '=' ? 2 : 1));
      case '$' -> dollar();
      case '@' -> Syntax.FREE_FORM_OPERATORS.isIn(dialect) ? operator() : atVariable();
      case '#' -> hash();
      default -> operator();
    };
  }

  private boolean continuesName() {
    return previous.end == position && NameReader.isName(previous);
  }

  private Token word() {
    int end = endOfWord(position);
    String text = sql.substring(position, end);
    String word = text.toLowerCase(Locale.ROOT);
    if (previous.kind == DOT) {
      return new Token(IDENTIFIER, position, end, text, word, Set.of());
    }
    int quote = word.equals("u") && at(end) == '&' ? end + 1 : end;
    if (quoted.isPrefix(position, quote)) {
      return quoted.read(position, quote);
    }
    int kind = Vocabulary.kindOfWord(word);
    return new Token(kind, position, end, text, word, keywords.restrictionsOn(word));
  }

  private int endOfWord(int from) {
    int end = from;
    while (isLetter(at(end)) || isDigit(at(end)) || at(end) == '$') {
      end++;
    }
    return end;
  }

  private Token number() {
    if (dialect == Dialect.BIGQUERY && sql.regionMatches(true, position, "0x", 0, 2)) {
      return token(NUMBER, endOfWord(position));
    }
    int end = endOfDigits(position);
    boolean whole = at(end) != '.';
    if (!whole) {
      end = endOfDigits(end + 1);
    }
    int exponent = end + (at(end + 1) == '+' || at(end + 1) == '-' ? 2 : 1);
    if ((at(end) == 'e' || at(end) == 'E') && isDigit(at(exponent))) {
      end = endOfDigits(exponent);
    }
    if (!isLetter(at(end))) {
      return token(NUMBER, end);
    }
    int wordEnd = endOfWord(end);
    if (dialect == Dialect.SPARK) {
      if (SPARK_NUMBER_SUFFIX.matcher(sql).region(end, wordEnd).matches()) {
        return new Token(NUMBER, position, wordEnd, sql.substring(position, end));
      }
      return whole ? word() : token(NUMBER, end);
    }
    // BigQuery's my-project-1.dataset.table has a word joined to the number "1.".
    boolean inTableName = dialect == Dialect.BIGQUERY && previous.kind == MINUS;
    return Syntax.WORD_AFTER_NUMBER.isIn(dialect) || inTableName
        ? token(NUMBER, end)
        : fault(wordEnd, Messages.notAccepted(Syntax.WORD_AFTER_NUMBER, dialect));
  }

  private int endOfDigits(int from) {
    int end = from;
    while (isDigit(at(end))
        || (at(end) == '_' && end > from && isDigit(at(end + 1)) && dialect == Dialect.DUCKDB)) {
      end++;
    }
    return end;
  }

  /** A string between {@code $tag$}s, a parameter such as {@code $1}, or the symbol alone. */
  private Token dollar() {
    int end = position + 1;
    while (isLetter(at(end)) || isDigit(at(end))) {
      end++;
    }
    if (at(end) == '$' && Syntax.DOLLAR_STRINGS.isIn(dialect)) {
      return quoted.readDollars(position, end + 1);
    }
    if (dialect == Dialect.SPARK) {
      Matcher substitution = SPARK_SUBSTITUTION.matcher(sql).region(position, sql.length());
      if (substitution.lookingAt()) {
        return token(VARIABLE, substitution.end());
      }
    }
    return end == position + 1 ? symbol(end) : token(VARIABLE, end);
  }

  /** BigQuery's {@code @parameter} and {@code @@system_variable}, or Snowflake's stage. */
  private Token atVariable() {
    int end = position + 1;
    if (dialect == Dialect.SNOWFLAKE) {
      while (end < sql.length() && !isBlank(at(end)) && "(),;".indexOf(at(end)) < 0) {
        end++;
      }
      return token(VARIABLE, end);
    }
    return token(VARIABLE, endOfWord(at(end) == '@' ? end + 1 : end));
  }

  /** DuckDB's column position {@code #1}, Redshift's temporary {@code #table}, or an operator. */
  private Token hash() {
    int end = endOfWord(position + 1);
    if (dialect == Dialect.DUCKDB && isDigit(at(position + 1))) {
      return token(VARIABLE, end);
    }
    if (dialect == Dialect.REDSHIFT && isLetter(at(position + 1))) {
      String text = sql.substring(position, end);
      return new Token(IDENTIFIER, position, end, text, text.toLowerCase(Locale.ROOT), Set.of());
    }
    return operator();
  }

  private Token operator() {
    if (Syntax.FREE_FORM_OPERATORS.isIn(dialect)) {
      return symbol(endOfFreeFormOperator());
    }
    for (String operator : FIXED_OPERATORS) {
      if (sql.startsWith(operator, position)) {
        return symbol(position + operator.length());
      }
    }
    return symbol(position + 1);
  }

  /** Postgres's rule: any run of symbols, but {@code a<-1} is {@code a < -1}. */
  private int endOfFreeFormOperator() {
    int end = position;
    boolean mayEndInSign = false;
    while (OPERATOR_CHARACTERS.indexOf(at(end)) >= 0
        && end - position < 63
        && !sql.startsWith("--", end)
        && !sql.startsWith("/*", end)
        && !(at(end) == '?' && dialect == Dialect.DUCKDB)) {
      mayEndInSign |= "~!@#%^&|?".indexOf(at(end++)) >= 0;
    }
    while (!mayEndInSign && end > position + 1 && (at(end - 1) == '+' || at(end - 1) == '-')) {
      end--;
    }
    return Math.max(end, position + 1);
  }

  private Token symbol(int end) {
    String text = sql.substring(position, end);
    return new Token(Vocabulary.kindOfSymbol(text), position, end, text);
  }

  private Token token(int kind, int end) {
    return new Token(kind, position, end, sql.substring(position, end));
  }

  private Token fault(int end, String message) {
    return new Token(FAULT, position, end, message);
  }

  private char at(int index) {
    return index < chars.length ? chars[index] : '\0';
  }

  private static boolean isBlank(char c) {
    return c == ' '
        || (c >= '\t' && c <= '\r')
        || (c > 127 && (Character.isSpaceChar(c) || c == '\uFEFF'));
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c > 127 && !isBlank(c));
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
