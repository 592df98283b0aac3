package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.library.Filter;
import dev.macroc.jinja.library.Filters;
import dev.macroc.jinja.library.Test;
import dev.macroc.jinja.library.Tests;
import dev.macroc.jinja.syntax.Token;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.None;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses literals and names, and what can follow them: lookups, calls, filters and tests. */
final class PrimaryParser {
  private final Tokens tokens;
  private final Scope scope;
  private final ExpressionParser parser;

  PrimaryParser(Tokens tokens, Scope scope, ExpressionParser parser) {
    this.tokens = tokens;
    this.scope = scope;
    this.parser = parser;
  }

  /** The constant that a word stands for, or null if it is an ordinary name. */
  static @Nullable Object keywordValue(String word) {
    return switch (word) {
      case "true", "True" -> true;
      case "false", "False" -> false;
      case "none", "None" -> None.NONE;
      default -> null;
    };
  }

  Expression operand() {
    int start = tokens.current().start();
    Expression result = primary();
    while (tokens.at(".") || tokens.at("[") || tokens.at("(")) {
      parser.descend();
      if (tokens.skip(".")) {
        result = member(start, result);
      } else {
        result = tokens.skip("[") ? subscript(start, result) : call(start, result);
      }
    }
    return result;
  }

  Expression filtersAndTests(int start, Expression input) {
    Expression result = input;
    while (tokens.at("|") || tokens.at("is") || tokens.at("(")) {
      parser.descend();
      if (tokens.skip("|")) {
        result = filter(start, result);
      } else {
        result = tokens.skip("is") ? test(start, result) : call(start, result);
      }
    }
    return result;
  }

  private Expression primary() {
    int start = tokens.current().start();
    if (tokens.at(Kind.NAME)) {
      return name();
    }
    if (tokens.at(Kind.STRING)) {
      StringBuilder adjacent = new StringBuilder();
      while (tokens.at(Kind.STRING)) {
        adjacent.append(tokens.literal());
      }
      return new Displays.Constant(tokens.spanFrom(start), adjacent.toString());
    }
    if (tokens.at(Kind.INTEGER) || tokens.at(Kind.FLOAT)) {
      Object number = tokens.literal();
      return new Displays.Constant(tokens.spanFrom(start), number);
    }
    if (tokens.skip("(")) {
      return parenthesized(start);
    }
    if (tokens.skip("[")) {
      return list(start);
    }
    if (tokens.skip("{")) {
      return dict(start);
    }
    throw tokens.expected("an expression");
  }

  private Expression name() {
    Token name = tokens.next();
    Object constant = keywordValue(name.text());
    if (constant != null) {
      return new Displays.Constant(tokens.spanOf(name), constant);
    }
    Expression path = scope.load(name.text(), tokens.spanOf(name));
    while (tokens.peek().kind() == Kind.NAME && tokens.skip(".")) {
      parser.descend();
      path = member(name.start(), path);
    }
    if (scope.isFree(name.text())) {
      scope.symbols().addFreeName(path, tokens.at("("));
    }
    return path;
  }

  private Expression parenthesized(int start) {
    if (tokens.skip(")")) {
      return new Displays.TupleOf(tokens.spanFrom(start), List.of());
    }
    Expression inner = parser.tuple();
    tokens.expect(")");
    return inner;
  }

  private Expression list(int start) {
    List<Expression> items = new ArrayList<>();
    while (hasItem("]", items.isEmpty())) {
      items.add(parser.expression());
    }
    return new Displays.ListOf(tokens.spanFrom(start), items);
  }

  private Expression dict(int start) {
    if (tokens.at("{") && tokens.current().start() == start + 1) {
      throw Diagnostic.error(Tokens.SYNTAX, "'{{' cannot be used inside a tag or an expression")
          .at(tokens.spanOf(tokens.current()).file().span(start, start + 2))
          .note("write the expression without the braces")
          .fault();
    }
    List<Expression> keysAndValues = new ArrayList<>();
    while (hasItem("}", keysAndValues.isEmpty())) {
      keysAndValues.add(parser.expression());
      tokens.expect(":");
      keysAndValues.add(parser.expression());
    }
    return new Displays.DictOf(tokens.spanFrom(start), keysAndValues);
  }

  /** Moves to the next item of a list with commas, or else past the bracket that ends it. */
  private boolean hasItem(String closer, boolean first) {
    if (!first && !tokens.at(closer) && !tokens.skip(",")) {
      throw tokens.expected("',' or '" + closer + "'");
    }
    return !tokens.skip(closer);
  }

  private Expression member(int start, Expression target) {
    if (tokens.at(Kind.INTEGER)) {
      Expression index = new Displays.Constant(tokens.spanOf(tokens.current()), tokens.literal());
      return new Access.Item(tokens.spanFrom(start), target, index);
    }
    String name = tokens.expectName().text();
    return new Access.Attribute(tokens.spanFrom(start), target, name);
  }

  private Expression subscript(int start, Expression target) {
    List<Expression> keys = new ArrayList<>();
    if (!tokens.at("]")) {
      keys.add(sliceBound());
      if (tokens.at(":")) {
        return slice(start, target, keys);
      }
      while (tokens.skip(",")) {
        keys.add(parser.expression());
      }
    }
    tokens.expect("]");
    Span span = tokens.spanFrom(start);
    return new Access.Item(
        span, target, keys.size() == 1 ? keys.get(0) : new Displays.TupleOf(span, keys));
  }

  private Expression slice(int start, Expression target, List<Expression> bounds) {
    while (bounds.size() < 3) {
      bounds.add(tokens.skip(":") ? sliceBound() : omitted());
    }
    tokens.expect("]");
    return new Access.Sliced(tokens.spanFrom(start), target, bounds);
  }

  private Expression sliceBound() {
    return tokens.at(":") || tokens.at("]") ? omitted() : parser.expression();
  }

  private Expression omitted() {
    return new Displays.Constant(tokens.spanOf(tokens.current()), None.NONE);
  }

  private Expression call(int start, Expression callee) {
    scope.symbols().addDynamicPart();
    ArgumentList arguments = arguments();
    return new Call(tokens.spanFrom(start), callee, arguments);
  }

  private ArgumentList arguments() {
    List<Expression> positional = new ArrayList<>();
    Map<String, Expression> keywords = new LinkedHashMap<>();
    Expression starred = null;
    Expression doubleStarred = null;
    tokens.expect("(");
    for (boolean first = true; hasItem(")", first); first = false) {
      Token token = tokens.current();
      require(doubleStarred == null, token, "no argument can follow one with **");
      if (tokens.skip("**")) {
        doubleStarred = parser.expression();
      } else if (tokens.skip("*")) {
        require(starred == null, token, "only one argument can have a *");
        starred = parser.expression();
      } else if (token.kind() == Kind.NAME && tokens.peek().is("=")) {
        require(!keywords.containsKey(token.text()), token, "this keyword argument is repeated");
        tokens.next();
        tokens.next();
        keywords.put(token.text(), parser.expression());
      } else {
        require(
            starred == null && keywords.isEmpty(),
            token,
            "a positional argument cannot follow a keyword argument or one with *");
        positional.add(parser.expression());
      }
    }
    return new ArgumentList(positional, starred, keywords, doubleStarred);
  }

  Expression filter(int start, Expression input) {
    int nameStart = tokens.current().start();
    String name = dottedName();
    Span nameSpan = tokens.spanFrom(nameStart);
    ArgumentList arguments = tokens.at("(") ? arguments() : ArgumentList.EMPTY;
    Filter filter = Filters.named(name);
    return filter == null
        ? unknown("filter", name, nameSpan, Filters.names())
        : new Applications.Filtered(tokens.spanFrom(start), input, name, filter, arguments);
  }

  private Expression test(int start, Expression input) {
    boolean negated = tokens.skip("not");
    int nameStart = tokens.current().start();
    String name = dottedName();
    Span nameSpan = tokens.spanFrom(nameStart);
    ArgumentList arguments = testArguments();
    Span span = tokens.spanFrom(start);
    Test test = Tests.named(name);
    Expression tested =
        test == null
            ? unknown("test", name, nameSpan, Tests.names())
            : new Applications.Tested(span, input, test, arguments);
    return negated ? new Logic.Not(span, tested) : tested;
  }

  /** One argument needs no parentheses, as in {@code n is divisibleby 3}. */
  private ArgumentList testArguments() {
    if (tokens.at("(")) {
      return arguments();
    }
    require(!tokens.at("is"), tokens.current(), "one 'is' cannot follow another");
    boolean follows =
        tokens.at(Kind.OPERATOR)
            ? tokens.at("[") || tokens.at("{")
            : !(tokens.at(Kind.END) || tokens.at("else") || tokens.at("or") || tokens.at("and"));
    return follows ? ArgumentList.of(List.of(operand())) : ArgumentList.EMPTY;
  }

  private String dottedName() {
    StringBuilder name = new StringBuilder(tokens.expectName().text());
    while (tokens.skip(".")) {
      name.append('.').append(tokens.expectName().text());
    }
    return name.toString();
  }

  private Expression unknown(String kind, String name, Span place, Set<String> known) {
    Diagnostic error =
        Diagnostic.error("unknown-" + kind, "there is no " + kind + " named '" + name + "'")
            .at(place)
            .suggest(name, known);
    if (!scope.isConditional()) {
      scope.symbols().unknown().add(error);
    }
    return new Applications.Unknown(place, error);
  }

  private void require(boolean condition, Token token, String message) {
    if (!condition) {
      throw Tokens.error(tokens.spanOf(token), message);
    }
  }
}
