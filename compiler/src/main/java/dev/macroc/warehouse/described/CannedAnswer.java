package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.Database.Answer;
import dev.macroc.warehouse.Question;
import dev.macroc.warehouse.agate.Table;
import dev.macroc.warehouse.fixture.Data;
import dev.macroc.warehouse.fixture.Fixture;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fixture that answers a query. White space, comments and the case of bare words do not count.
 */
record CannedAnswer(Dialect dialect, Fixture.OfQuery fixture, List<String> words) {
  CannedAnswer(Dialect dialect, Fixture.OfQuery fixture) {
    this(dialect, fixture, words(dialect, fixture.sql()));
  }

  static List<String> words(Dialect dialect, String sql) {
    return SqlText.split(dialect, sql).stream()
        .flatMap(statement -> statement.spellings().stream())
        .toList();
  }

  boolean answers(List<String> query) {
    return fixture.partial()
        ? !words.isEmpty() && Collections.indexOfSubList(query, words) >= 0
        : words.equals(query);
  }

  Layout layout() {
    Gap gap = new Gap("its fixture does not list its columns", Gap.columnsOfQuery(fixture.sql()));
    return new FixtureTable(dialect, fixture).layout(() -> Layout.unknown(List.of(), gap));
  }

  Answer<Table> answer(Schema schema, boolean needsNoRows) {
    Data data = fixture.data();
    FixtureTable table = new FixtureTable(dialect, fixture);
    if (data.sql() != null) {
      return new Answer<>(schema.engine().run(table.query(), schema).toTable(), table.origin());
    }
    if (data.rows() == null && !needsNoRows) {
      throw new Fault(Question.UNANSWERABLE, table.origin() + " gives no rows");
    }
    Layout layout = layout();
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (List<@Nullable String> texts : table.rows(layout)) {
      List<@Nullable Object> row = new ArrayList<>();
      for (String text : texts) {
        row.add(
            text == null
                ? null
                : value(
                    text, ColumnType.parse(dialect, layout.slots().get(row.size()).type().get())));
      }
      rows.add(row);
    }
    return new Answer<>(
        Table.of(layout.slots().stream().map(Layout.Slot::name).toList(), rows), table.origin());
  }

  private Object value(String text, ColumnType type) {
    String moment = text.strip().replaceFirst(" ", "T").replace(" ", "");
    try {
      return switch (type.family()) {
        case INTEGER -> Long.valueOf(text.strip());
        case DECIMAL, FLOAT -> number(new BigDecimal(text.strip()), type);
        case BOOLEAN -> bool(text);
        case DATE -> LocalDate.parse(text.strip());
        case DATETIME -> local(moment);
        case INSTANT ->
            moment.matches(".*T.*[Z+-].*")
                ? OffsetDateTime.parse(moment)
                : local(moment).atOffset(ZoneOffset.UTC);
        default -> text;
      };
    } catch (IllegalArgumentException | ArithmeticException | DateTimeParseException e) {
      throw fixture.error("'" + text + "' is no " + type).fault();
    }
  }

  /** Snowflake's driver gives an int for a NUMBER without a scale. */
  private Object number(BigDecimal number, ColumnType type) {
    Integer scale = type.scale();
    if (scale == null) {
      return number;
    }
    return scale == 0 && dialect == Dialect.SNOWFLAKE
        ? (Object) number.longValueExact()
        : number.setScale(scale);
  }

  private static Boolean bool(String text) {
    if (!text.matches("(?i)\\s*(true|false)\\s*")) {
      throw new IllegalArgumentException(text);
    }
    return Boolean.valueOf(text.strip());
  }

  private static LocalDateTime local(String moment) {
    return moment.contains("T")
        ? LocalDateTime.parse(moment)
        : LocalDate.parse(moment).atStartOfDay();
  }
}
