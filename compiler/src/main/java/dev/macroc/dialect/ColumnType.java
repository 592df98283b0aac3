package dev.macroc.dialect;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A column's type as its warehouse's catalog spells it, which is also its {@link #toString}.
 *
 * @param name the spelling without a size, precision or scale, such as {@code character varying}
 * @param arguments the size, or the precision and the scale
 * @param members the fields of a struct, or the one unnamed element of an array
 */
public record ColumnType(
    TypeFamily family, String name, List<Integer> arguments, List<Member> members) {

  /** A field of a struct, with its name unquoted, or the element of an array, with none. */
  public record Member(String name, ColumnType type) {}

  private static final int REDSHIFT_MAX_VARCHAR = 65_535;
  private static final int SINGLE_PRECISION_BITS = 24;
  private static final int MAX_NESTING = 64;

  /** A project has few spellings, and each column has one. */
  private static final Map<Dialect, Map<String, ColumnType>> PARSED = new ConcurrentHashMap<>();

  private static final Pattern SCALAR =
      Pattern.compile("([^()]*)(?:\\(( ?(?:\\d{1,9}|max) ?(?:, ?-?\\d{1,9} ?)?)\\)([^()]*))?");
  private static final Pattern NESTED =
      Pattern.compile("(struct|array)\\s*[<(](.*)[>)]", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  private static final Pattern MEMBER =
      Pattern.compile("(?:\"([^\"]*)\"|`([^`]*)`|([^\\s:]+))[\\s:]+(.+)", Pattern.DOTALL);

  /** Reads any spelling that the dialect accepts. One that is not known is kept as it is. */
  public static ColumnType parse(Dialect dialect, String text) {
    return PARSED
        .computeIfAbsent(dialect, first -> new ConcurrentHashMap<>())
        .computeIfAbsent(text, first -> parse(dialect, text.strip(), 0));
  }

  private static ColumnType parse(Dialect dialect, String text, int depth) {
    if (depth < MAX_NESTING && text.endsWith("[]")) {
      String element = text.substring(0, text.length() - 2).strip();
      return array(dialect, parse(dialect, element, depth + 1));
    }
    Matcher nested = NESTED.matcher(text);
    if (depth == MAX_NESTING || dialect == Dialect.SNOWFLAKE || !nested.matches()) {
      return scalar(dialect, text);
    }
    if (nested.group(1).equalsIgnoreCase("array")) {
      return array(dialect, parse(dialect, nested.group(2).strip(), depth + 1));
    }
    List<Member> members = new ArrayList<>();
    for (String field : split(nested.group(2))) {
      Matcher member = MEMBER.matcher(field);
      if (!member.matches()) {
        return other(text);
      }
      String name = member.group(member.start(1) >= 0 ? 1 : member.start(2) >= 0 ? 2 : 3);
      members.add(new Member(name, parse(dialect, member.group(4), depth + 1)));
    }
    return struct(dialect, members);
  }

  private static ColumnType array(Dialect dialect, ColumnType element) {
    String name =
        switch (dialect) {
          case BIGQUERY -> "ARRAY<" + element + ">";
          case SPARK -> "array<" + element + ">";
          default -> element + "[]";
        };
    return new ColumnType(TypeFamily.ARRAY, name, List.of(), List.of(new Member("", element)));
  }

  private static ColumnType struct(Dialect dialect, List<Member> members) {
    boolean spark = dialect == Dialect.SPARK;
    String fields =
        members.stream()
            .map(
                member ->
                    plainOrQuoted(dialect, member.name()) + (spark ? ":" : " ") + member.type())
            .collect(joining(spark ? "," : ", "));
    String name =
        switch (dialect) {
          case BIGQUERY -> "STRUCT<" + fields + ">";
          case SPARK -> "struct<" + fields + ">";
          default -> "STRUCT(" + fields + ")";
        };
    return new ColumnType(TypeFamily.STRUCT, name, List.of(), List.copyOf(members));
  }

  private static String plainOrQuoted(Dialect dialect, String name) {
    return name.matches("[A-Za-z_]\\w*") ? name : Names.quote(dialect, name);
  }

  private static ColumnType scalar(Dialect dialect, String text) {
    Matcher parts = SCALAR.matcher(text.toLowerCase(Locale.ROOT).replaceAll("\\s+", " "));
    if (!parts.matches()) {
      return other(text);
    }
    boolean sized = parts.start(2) >= 0;
    String name = sized ? (parts.group(1).strip() + parts.group(3)).strip() : parts.group(1);
    List<Integer> arguments = numbers(sized ? split(parts.group(2)) : List.of());
    TypeSpellings.Spelling spelling =
        TypeSpellings.find(dialect, byPrecision(dialect, name, arguments));
    if (spelling == null) {
      return other(name.matches("\\w+") ? inCatalogCase(dialect, text) : text);
    }
    List<String> defaults = spelling.defaults();
    if (defaults == null || arguments.isEmpty()) {
      arguments = defaults == null ? List.of() : numbers(defaults);
    } else if (spelling.family() == TypeFamily.DECIMAL && arguments.size() == 1) {
      arguments = List.of(arguments.get(0), 0);
    }
    return new ColumnType(spelling.family(), spelling.name(), arguments, List.of());
  }

  /** The precision of a float, or of DuckDB's timestamp, chooses among several types. */
  private static String byPrecision(Dialect dialect, String name, List<Integer> arguments) {
    if (dialect == Dialect.DUCKDB && name.equals("timestamp") && !arguments.isEmpty()) {
      int thousands = Math.min((arguments.get(0) + 2) / 3, 3);
      return "timestamp_" + List.of("s", "ms", "us", "ns").get(thousands);
    }
    if (!name.equals("float") || arguments.isEmpty() || dialect == Dialect.BIGQUERY) {
      return name;
    }
    return arguments.get(0) <= SINGLE_PRECISION_BITS ? "real" : "double precision";
  }

  private static String inCatalogCase(Dialect dialect, String text) {
    return switch (dialect) {
      case DUCKDB, SNOWFLAKE, BIGQUERY -> text.toUpperCase(Locale.ROOT);
      case POSTGRES, REDSHIFT, SPARK -> text.toLowerCase(Locale.ROOT);
    };
  }

  private static ColumnType other(String name) {
    return new ColumnType(TypeFamily.OTHER, name, List.of(), List.of());
  }

  private static List<Integer> numbers(List<String> texts) {
    return texts.stream()
        .map(text -> text.equals("max") ? REDSHIFT_MAX_VARCHAR : Integer.parseInt(text))
        .toList();
  }

  /** Splits at the commas that are outside all brackets and quotes. */
  static List<String> split(String text) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '`') {
        quoted = !quoted;
      } else if (!quoted && "(<)>".indexOf(c) >= 0) {
        depth += c == '(' || c == '<' ? 1 : -1;
      } else if (!quoted && c == ',' && depth == 0) {
        parts.add(text.substring(start, i).strip());
        start = i + 1;
      }
    }
    if (!text.isBlank()) {
      parts.add(text.substring(start).strip());
    }
    return parts;
  }

  /** The most characters that a text column holds, if it has a limit. */
  public @Nullable Integer size() {
    return argument(TypeFamily.TEXT, 0);
  }

  public @Nullable Integer precision() {
    return argument(TypeFamily.DECIMAL, 0);
  }

  public @Nullable Integer scale() {
    return argument(TypeFamily.DECIMAL, 1);
  }

  private @Nullable Integer argument(TypeFamily of, int index) {
    return family == of && index < arguments.size() ? arguments.get(index) : null;
  }

  @Override
  public String toString() {
    return arguments.isEmpty()
        ? name
        : arguments.stream().map(String::valueOf).collect(joining(",", name + "(", ")"));
  }
}
