package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.UnaryOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parses operators, from the loosest to the tightest. The order is Jinja2's and not Python's:
 * {@code ~} binds tighter than {@code +}, a sign tighter than {@code **}, and a filter tighter than
 * any binary operator.
 */
public final class ExpressionParser {
  private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", "<=", ">", ">=", "in");

  /** The levels of binary operators below the comparisons. */
  private enum Level {
    SUM,
    PRODUCT,
    POWER
  }

  private final Tokens tokens;
  private final Symbols symbols;
  private final PrimaryParser primaries;

  public ExpressionParser(Tokens tokens, Scope scope) {
    this.tokens = tokens;
    this.symbols = scope.symbols();
    this.primaries = new PrimaryParser(tokens, scope, this);
  }

  /** One expression, or a tuple of several without parentheses. */
  public Expression tuple() {
    return tuple(true);
  }

  /** As {@link #tuple()}, where a following {@code if} belongs to the tag. */
  public Expression unconditionalTuple() {
    return tuple(false);
  }

  /** The filters of a block, as in {@code upper | trim}, applied to {@code input}. */
  public Expression filters(Expression input) {
    int level = symbols.nesting();
    int start = start();
    Expression result = input;
    do {
      descend();
      result = primaries.filter(start, result);
    } while (tokens.skip("|"));
    symbols.ascendTo(level);
    return result;
  }

  public Expression expression() {
    int level = descend();
    int start = start();
    List<Diagnostic> unknown = symbols.unknown();
    int unguarded = unknown.size();
    Expression result = shortCircuit(true);
    while (tokens.skip("if")) {
      descend();
      Expression condition = shortCircuit(true);
      Expression otherwise = tokens.skip("else") ? expression() : null;
      symbols.addBranch(result.span());
      if (otherwise != null) {
        symbols.addBranch(otherwise.span());
      }
      result = new Logic.Conditional(tokens.spanFrom(start), result, condition, otherwise);
      unknown.subList(unguarded, unknown.size()).clear();
    }
    symbols.ascendTo(level);
    return result;
  }

  private Expression tuple(boolean conditional) {
    int start = start();
    Expression first = conditional ? expression() : shortCircuit(true);
    if (!tokens.at(",")) {
      return first;
    }
    List<Expression> items = new ArrayList<>(List.of(first));
    while (tokens.skip(",") && !tokens.at(")") && !tokens.at(Kind.END)) {
      items.add(conditional ? expression() : shortCircuit(true));
    }
    return new Displays.TupleOf(tokens.spanFrom(start), items);
  }

  private Expression shortCircuit(boolean isOr) {
    int start = start();
    String word = isOr ? "or" : "and";
    Expression first = isOr ? shortCircuit(false) : negation();
    if (!tokens.at(word)) {
      return first;
    }
    List<Expression> operands = new ArrayList<>(List.of(first));
    while (tokens.skip(word)) {
      operands.add(isOr ? shortCircuit(false) : negation());
    }
    return new Logic.ShortCircuit(tokens.spanFrom(start), isOr, operands);
  }

  private Expression negation() {
    int start = start();
    if (!tokens.skip("not")) {
      return comparison();
    }
    int level = descend();
    Expression operand = negation();
    symbols.ascendTo(level);
    return new Logic.Not(tokens.spanFrom(start), operand);
  }

  private Expression comparison() {
    int start = start();
    Expression first = arithmetic(Level.SUM);
    String operator = comparisonOperator();
    if (operator == null) {
      return first;
    }
    List<Expression> operands = new ArrayList<>(List.of(first));
    List<String> operators = new ArrayList<>();
    for (; operator != null; operator = comparisonOperator()) {
      operators.add(operator);
      operands.add(arithmetic(Level.SUM));
    }
    return new Logic.Comparison(tokens.spanFrom(start), operands, operators);
  }

  private @Nullable String comparisonOperator() {
    if (tokens.at("not") && tokens.peek().is("in")) {
      tokens.next();
      tokens.next();
      return "not in";
    }
    return COMPARISONS.contains(tokens.current().text()) ? tokens.next().text() : null;
  }

  /** Every level groups from the left, powers too. */
  private Expression arithmetic(Level level) {
    int nesting = symbols.nesting();
    int start = start();
    int dynamicParts = symbols.dynamicParts();
    Expression left = operandOf(level);
    for (Operator next = operatorOf(level); next != null; next = operatorOf(level)) {
      descend();
      tokens.next();
      boolean leftIsConstant = symbols.dynamicParts() == dynamicParts;
      Expression right = operandOf(level);
      left =
          next == Operator.POWER && leftIsConstant && symbols.dynamicParts() > dynamicParts
              ? new Operations.PowerOfConstant(tokens.spanFrom(start), left, right)
              : new Operations.Binary(tokens.spanFrom(start), next, left, right);
    }
    symbols.ascendTo(nesting);
    return left;
  }

  private Expression operandOf(Level level) {
    if (level == Level.SUM) {
      return concatenation();
    }
    return level == Level.PRODUCT ? arithmetic(Level.POWER) : unary(true);
  }

  private @Nullable Operator operatorOf(Level level) {
    return switch (tokens.current().text()) {
      case "+" -> level == Level.SUM ? Operator.ADD : null;
      case "-" -> level == Level.SUM ? Operator.SUBTRACT : null;
      case "*" -> level == Level.PRODUCT ? Operator.MULTIPLY : null;
      case "/" -> level == Level.PRODUCT ? Operator.DIVIDE : null;
      case "//" -> level == Level.PRODUCT ? Operator.FLOOR_DIVIDE : null;
      case "%" -> level == Level.PRODUCT ? Operator.MODULO : null;
      case "**" -> level == Level.POWER ? Operator.POWER : null;
      default -> null;
    };
  }

  private Expression concatenation() {
    int start = start();
    Expression first = arithmetic(Level.PRODUCT);
    if (!tokens.at("~")) {
      return first;
    }
    List<Expression> parts = new ArrayList<>(List.of(first));
    while (tokens.skip("~")) {
      parts.add(arithmetic(Level.PRODUCT));
    }
    return new Operations.Concatenation(tokens.spanFrom(start), parts);
  }

  /** In {@code -x | abs} the filter takes the signed value. */
  private Expression unary(boolean withFilters) {
    int level = symbols.nesting();
    int start = start();
    Expression result;
    if (tokens.at("-") || tokens.at("+")) {
      descend();
      UnaryOperation sign = tokens.next().is("-") ? UnaryOperation.NEGATE : UnaryOperation.PLUS;
      Expression operand = unary(false);
      result = new Operations.Unary(tokens.spanFrom(start), sign, operand);
    } else {
      result = primaries.operand();
    }
    if (withFilters) {
      result = primaries.filtersAndTests(start, result);
    }
    symbols.ascendTo(level);
    return result;
  }

  /** Each link of a chain counts as a level, since it is evaluated as one. */
  int descend() {
    return symbols.descend(tokens.spanOf(tokens.current()));
  }

  private int start() {
    return tokens.current().start();
  }
}
