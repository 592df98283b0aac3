package dev.macroc.sql.translate;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.macroc.dialect.Dialect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The functions, operators and casts of {@code rules.txt}, which describes its own format. */
final class Rules {
  private record Rule(String dialects, List<String> parameters, Type result, String template) {}

  private static final Pattern LINE =
      Pattern.compile("([PRSBK.]{5}) +(.+?)\\((.*?)\\) +(\\w+) +(.+)");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\d)");
  private static final Set<String> DATE_UNITS = Set.of("year", "quarter", "month", "week", "day");
  private static final Set<String> UNITS =
      Set.of("year", "quarter", "month", "week", "day", "hour", "minute", "second");
  private static final Set<String> FIELDS =
      Set.of("year", "quarter", "month", "day", "hour", "minute");
  private static final Map<String, List<Rule>> BY_NAME = load();

  private Rules() {}

  static boolean lists(String name) {
    return BY_NAME.containsKey(name);
  }

  /** The first rule for {@code name} that takes these arguments in this dialect, applied. */
  static Value apply(String name, List<Value> arguments, Dialect dialect) {
    for (Rule rule : BY_NAME.getOrDefault(name, List.of())) {
      if (rule.dialects.contains(letter(dialect)) && takes(rule, arguments)) {
        String sql =
            PLACEHOLDER
                .matcher(rule.template)
                .replaceAll(placeholder -> fill(placeholder, rule, arguments));
        return new Value(sql, rule.result);
      }
    }
    String types = arguments.stream().map(Rules::describe).collect(Collectors.joining(", "));
    throw Refusal.of(dialect + "'s " + name + "(" + types + ")");
  }

  private static String describe(Value value) {
    return value.literal() == null ? value.type().label() : Value.text(value.literal()).sql();
  }

  private static String letter(Dialect dialect) {
    return dialect == Dialect.SPARK ? "K" : dialect.name().substring(0, 1);
  }

  private static boolean takes(Rule rule, List<Value> arguments) {
    return rule.parameters.size() == arguments.size()
        && IntStream.range(0, arguments.size())
            .allMatch(i -> accepts(rule.parameters.get(i), arguments.get(i)));
  }

  private static boolean accepts(String parameter, Value argument) {
    Type type = argument.type();
    String literal = argument.literal();
    if (parameter.startsWith("'")) {
      return literal != null && parameter.equals("'" + singular(literal) + "'");
    }
    return switch (parameter) {
      case "any" -> type != Type.DATE_PART;
      case "exact" -> type == Type.INTEGER || type == Type.DECIMAL;
      case "number", "divisor" -> type.isNumber();
      case "whole_divisor" -> type == Type.INTEGER;
      case "positive" -> argument.sql().matches("[1-9]\\d{0,8}");
      case "span" -> type == Type.DAYS || type == Type.INTERVAL;
      case "moment" -> type.isMoment() || type == Type.TEXT;
      case "ascii" -> type == Type.TEXT;
      case "classes" ->
          type == Type.TEXT
              && literal != null
              && literal.matches("(?:\\w|\\[(?:\\w-\\w|\\w)++\\])++");
      case "pattern" -> type == Type.TEXT && literal != null && literal.matches("[ -\\[\\]-~]*");
      case "zone" -> literal != null && literal.matches("UTC|(?!Etc/)[A-Z]\\w+(/[A-Z][\\w-]+)+");
      case "date_unit" -> literal != null && DATE_UNITS.contains(singular(literal));
      case "unit" -> literal != null && UNITS.contains(singular(literal));
      case "field" -> literal != null && FIELDS.contains(singular(literal));
      default -> type.name().equals(parameter);
    };
  }

  private static String fill(MatchResult placeholder, Rule rule, List<Value> arguments) {
    int index = Integer.parseInt(placeholder.group(1)) - 1;
    Value argument = arguments.get(index);
    String sql =
        switch (rule.parameters.get(index)) {
          case "number" -> "cast(" + argument.sql() + " as double)";
          case "divisor", "whole_divisor" ->
              "case when %1$s = 0 then error('division by zero') else %1$s end"
                  .formatted(argument.sql());
          case "moment" -> argument.asTimestamp();
          case "ascii" -> argument.guarded("[[:ascii:]]*", "letter case beyond ASCII differs");
          case "unit", "date_unit", "field" -> singular(Objects.requireNonNull(argument.literal()));
          default -> argument.sql();
        };
    return Matcher.quoteReplacement(sql);
  }

  private static String singular(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.endsWith("s") ? lower.substring(0, lower.length() - 1) : lower;
  }

  private static Map<String, List<Rule>> load() {
    var rules = new HashMap<String, List<Rule>>();
    for (String line : lines()) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      Matcher parts = LINE.matcher(line);
      if (!parts.matches()) {
        throw new IllegalStateException("not a rule: " + line);
      }
      List<String> parameters = Splitter.on(", ").omitEmptyStrings().splitToList(parts.group(3));
      var rule = new Rule(parts.group(1), parameters, Type.valueOf(parts.group(4)), parts.group(5));
      for (String name : Splitter.on(", ").split(parts.group(2))) {
        rules.computeIfAbsent(name, unused -> new ArrayList<>()).add(rule);
      }
    }
    return rules;
  }

  private static List<String> lines() {
    try {
      return Resources.readLines(
          Resources.getResource(Rules.class, "rules.txt"), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
