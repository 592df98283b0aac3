package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;

/** How tightly each infix operator binds in each dialect. Casts and subscripts bind tightest. */
final class Precedence implements GrammarConstants {
  /** The floor of a select item, below every operator. */
  static final int SELECT_ITEM = -1;

  /** Not an infix operator. As a floor, it admits them all. */
  static final int NONE = 0;

  static final int DISJUNCTION = 1;
  static final int CONJUNCTION = 2;
  static final int NEGATION = 3;
  static final int TEST = 4;
  static final int COMPARISON = 5;
  static final int MEMBERSHIP = 6;

  /** Postgres's "any other operator", and elsewhere the bitwise or. */
  static final int GENERAL = 7;

  private static final int BITWISE_XOR = 8;
  private static final int BITWISE_AND = 9;
  private static final int SHIFT = 10;
  private static final int SUM = 11;
  private static final int PRODUCT = 12;
  private static final int POWER = 13;
  static final int TIME_ZONE = 14;
  private static final int COLLATION = 15;
  static final int SIGN = 16;

  private Precedence() {}

  static int of(Token token, Dialect dialect) {
    return switch (token.kind) {
      case OR -> DISJUNCTION;
      case AND -> CONJUNCTION;
      case IS -> test(dialect);
      case ISNULL, NOTNULL -> Syntax.ISNULL.isIn(dialect) ? TEST : NONE;
      case NOT -> token.next.kind == NULL ? TEST : membership(token.next, dialect);
      case EQ, LT -> COMPARISON;
      case GT -> isRightShift(token) ? SHIFT : COMPARISON;
      case PLUS, MINUS -> SUM;
      case STAR -> PRODUCT;
      case DIV -> Syntax.DIV.isIn(dialect) && hasOperand(token) ? PRODUCT : NONE;
      case AT -> token.next.kind == TIME ? TIME_ZONE : NONE;
      case COLLATE -> COLLATION;
      case OVERLAPS -> token.next.kind == LPAREN ? MEMBERSHIP : NONE;
      case OPERATOR ->
          token.next.kind == LPAREN && Syntax.FREE_FORM_OPERATORS.isIn(dialect) ? GENERAL : NONE;
      case SYMBOL, CARET, VERTICAL_BAR, ARROW, HOOK -> symbol(token, dialect);
      default -> membership(token, dialect);
    };
  }

  /** The floor for the operand of a prefix operator other than NOT and the signs. */
  static int ofPrefix(Token token, Dialect dialect) {
    if (token.text.equals("!")) {
      return NEGATION;
    }
    return Syntax.FREE_FORM_OPERATORS.isIn(dialect) && !token.isWord() ? GENERAL : SIGN;
  }

  /** Outside Postgres's family {@code >>} comes as two tokens. */
  static boolean isRightShift(Token token) {
    return token.kind == GT && token.touchesNext() && token.next.kind == GT;
  }

  private static int test(Dialect dialect) {
    return dialect == Dialect.BIGQUERY ? COMPARISON : TEST;
  }

  private static int membership(Token token, Dialect dialect) {
    boolean isOperator =
        switch (token.kind) {
          case IN, LIKE -> true;
          case BETWEEN, ILIKE, RLIKE, REGEXP, GLOB -> hasOperand(token);
          case SIMILAR -> token.next.kind == TO;
          default -> false;
        };
    if (!isOperator) {
      return NONE;
    }
    return Syntax.FREE_FORM_OPERATORS.isIn(dialect) ? MEMBERSHIP : test(dialect);
  }

  /** A word that is not reserved everywhere is an alias when nothing follows it. */
  private static boolean hasOperand(Token token) {
    return token.next.kind != COMMA
        && token.next.kind != FROM
        && !TokenCursor.endsGroup(token.next);
  }

  private static int symbol(Token token, Dialect dialect) {
    boolean freeForm = Syntax.FREE_FORM_OPERATORS.isIn(dialect);
    return switch (token.text) {
      case "<>", "!=", "<=", ">=", "==" -> COMPARISON;
      case "/", "//" -> PRODUCT;
      case "%" -> endsPercentage(token.next) ? NONE : PRODUCT;
      case "**" -> POWER;
      case "^" -> freeForm ? POWER : bitwise(BITWISE_XOR, dialect);
      case "|" -> freeForm ? GENERAL : bitwise(GENERAL, dialect);
      case "&" -> freeForm ? GENERAL : bitwise(BITWISE_AND, dialect);
      case "<<" -> freeForm ? GENERAL : bitwise(SHIFT, dialect);
      case "||" -> freeForm ? GENERAL : dialect == Dialect.BIGQUERY ? PRODUCT : SUM;
      case "<=>" -> freeForm ? GENERAL : dialect == Dialect.SPARK ? COMPARISON : NONE;
      default -> freeForm && Lexer.isOperator(token) ? GENERAL : NONE;
    };
  }

  private static boolean endsPercentage(Token token) {
    return TokenCursor.endsGroup(token) || token.kind == OFFSET;
  }

  private static int bitwise(int level, Dialect dialect) {
    return dialect == Dialect.SNOWFLAKE ? NONE : level;
  }
}
