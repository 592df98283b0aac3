package dev.macroc.simulate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.macroc.simulate.SimulatedTable.Change;
import dev.macroc.simulate.SimulatedTable.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a table for a terminal, with a mark before each row that a step changed.
 *
 * @param mostRows how many rows to show. Changed rows are the last to be left out.
 */
public record TableText(int mostRows) {
  private static final int WIDEST_CELL = 60;
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  public String format(String name, SimulatedTable table) {
    List<Row> all = Stream.concat(table.rows().stream(), table.removed().stream()).toList();
    List<Row> shown = shown(all);
    List<List<String>> lines = new ArrayList<>();
    lines.add(cells(Change.NONE, table.columnNames()));
    shown.forEach(row -> lines.add(cells(row.change(), row.values())));

    StringBuilder text = new StringBuilder(name + ": " + summary(table.rows().size(), all) + "\n");
    int[] widths =
        IntStream.range(0, lines.get(0).size())
            .map(i -> lines.stream().mapToInt(line -> width(line.get(i))).max().orElse(0))
            .toArray();
    for (List<String> cells : lines) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(cells.get(i)).append(" ".repeat(widths[i] - width(cells.get(i)) + 2));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    if (shown.size() < all.size()) {
      text.append("   and ").append(all.size() - shown.size()).append(" more\n");
    }
    return text.toString();
  }

  private List<Row> shown(List<Row> rows) {
    return IntStream.range(0, rows.size())
        .boxed()
        .sorted(Comparator.comparing(i -> rows.get(i).change() == Change.NONE))
        .limit(mostRows)
        .sorted()
        .map(rows::get)
        .toList();
  }

  private static String summary(int size, List<Row> rows) {
    Map<Change, Long> counts =
        rows.stream()
            .collect(groupingBy(Row::change, () -> new EnumMap<>(Change.class), counting()));
    counts.remove(Change.NONE);
    List<String> parts = new ArrayList<>(List.of(size + (size == 1 ? " row" : " rows")));
    counts.forEach(
        (change, count) ->
            parts.add(
                count + " " + change.name().toLowerCase(Locale.ROOT) + " (" + mark(change) + ")"));
    return String.join(", ", parts);
  }

  private static List<String> cells(Change change, List<? extends @Nullable String> values) {
    return Stream.concat(Stream.of(mark(change)), values.stream().map(TableText::cell)).toList();
  }

  private static String mark(Change change) {
    return switch (change) {
      case NONE -> " ";
      case ADDED -> "+";
      case CLOSED -> "x";
      case UPDATED -> "~";
      case REMOVED -> "-";
    };
  }

  /** A value on one line, in quotes where it could be taken for NULL or for another value. */
  static String cell(@Nullable String value) {
    if (value == null) {
      return "NULL";
    }
    String text =
        width(value) > WIDEST_CELL
            ? value.substring(0, value.offsetByCodePoints(0, WIDEST_CELL)) + "..."
            : value;
    text =
        INVISIBLE
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement("\\u%04x".formatted(found.group().codePointAt(0))));
    boolean unclear = text.isEmpty() || text.equals("NULL") || !text.equals(text.strip());
    return unclear ? "'" + text + "'" : text;
  }

  private static int width(String text) {
    return text.codePointCount(0, text.length());
  }
}
