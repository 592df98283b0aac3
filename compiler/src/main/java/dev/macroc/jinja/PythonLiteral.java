package dev.macroc.jinja;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.syntax.Lexer;
import dev.macroc.jinja.syntax.Piece;
import dev.macroc.jinja.syntax.Token.Kind;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.None;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.UnaryOperation;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.List;

/** Reads text as Python's {@code ast.literal_eval} does: constants, and containers of them. */
final class PythonLiteral {
  private final Tokens tokens;
  private int depth;

  private PythonLiteral(Tokens tokens) {
    this.tokens = tokens;
  }

  /** The value that {@code text} spells, or else the text itself. */
  static Object parseOr(String text) {
    SourceFile file = new SourceFile("", "{{ " + text + " }}");
    try {
      List<Piece> pieces = Lexer.lex(file.whole());
      if (pieces.size() > 1) {
        return text;
      }
      Tokens tokens = new Tokens(file, ((Piece.Output) pieces.get(0)).tokens());
      Object value = new PythonLiteral(tokens).tuple();
      tokens.expectEnd();
      return value;
    } catch (Fault notALiteral) {
      return text;
    }
  }

  private Object tuple() {
    Object first = value();
    return tokens.at(",") ? Tuple.copyOf(items(first)) : first;
  }

  private Object value() {
    ValueLimits.checkDepth(++depth);
    Object value;
    if (tokens.skip("(")) {
      value = closedBy(")", tokens.at(")") ? Tuple.EMPTY : tuple());
    } else if (tokens.skip("[")) {
      value = closedBy("]", tokens.at("]") ? new ArrayList<>() : items(value()));
    } else if (tokens.skip("{")) {
      value = closedBy("}", tokens.at("}") ? new Dict() : dictOrSet());
    } else {
      value = scalar();
    }
    depth--;
    return value;
  }

  private Object scalar() {
    if (tokens.at(Kind.STRING)) {
      StringBuilder adjacent = new StringBuilder();
      while (tokens.at(Kind.STRING)) {
        adjacent.append(tokens.literal());
      }
      return adjacent.toString();
    }
    if (tokens.at("True") || tokens.at("False")) {
      return tokens.next().is("True");
    }
    if (tokens.skip("None")) {
      return None.NONE;
    }
    boolean negative = (tokens.at("-") || tokens.at("+")) && tokens.next().is("-");
    return negative ? UnaryOperation.NEGATE.apply(number()) : number();
  }

  /** Python, unlike Jinja, reads {@code .5} and {@code 5.} as numbers. */
  private Object number() {
    int start = tokens.current().start();
    while (tokens.at(Kind.INTEGER) || tokens.at(Kind.FLOAT) || tokens.at(".")) {
      tokens.next();
    }
    String digits = start == tokens.current().start() ? "" : tokens.spanFrom(start).text();
    Object number = Numbers.parseInteger(digits, 0);
    if (number == null && !digits.chars().allMatch(Character::isDigit)) {
      number = Numbers.parseFloat(digits);
    }
    if (number == null) {
      throw tokens.expected("a literal");
    }
    return number;
  }

  private Object dictOrSet() {
    Object first = value();
    if (!tokens.skip(":")) {
      return PySet.copyOf(items(first));
    }
    Dict dict = Dict.of(first, value());
    while (hasItem()) {
      Object key = value();
      tokens.expect(":");
      dict.put(key, value());
    }
    return dict;
  }

  private List<Object> items(Object first) {
    List<Object> items = new ArrayList<>(List.of(first));
    while (hasItem()) {
      items.add(value());
    }
    return items;
  }

  private boolean hasItem() {
    return tokens.skip(",")
        && !(tokens.at(")") || tokens.at("]") || tokens.at("}") || tokens.at(Kind.END));
  }

  private Object closedBy(String bracket, Object value) {
    tokens.expect(bracket);
    return value;
  }
}
