package dev.macroc.sql.translate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each query of {@code sql/translate/*.txt} on DuckDB. Under a query, each line gives a
 * dialect and its answer, or "!" and why there is none. Postgres's and Spark's answers are recorded
 * from the real engines; the others follow the vendors' manuals.
 */
class DuckDbTranslatorTest {
  private static final Path CASES = Path.of("src/test/resources/sql/translate");
  private static DuckDb database;

  record Case(String query, Dialect dialect, String answer) {}

  @BeforeAll
  static void open() throws IOException {
    database = new DuckDb(DuckDb.Limits.DEFAULT, Instant.parse("2026-01-15T12:00:00Z"));
    database.execute("create table stored as " + Files.readString(CASES.resolve("items.sql")));
  }

  @AfterAll
  static void close() {
    database.close();
  }

  static List<Case> cases() throws IOException {
    var cases = new ArrayList<Case>();
    try (var files = Files.newDirectoryStream(CASES, "*.txt")) {
      for (Path file : files) {
        String query = "";
        for (String line : Files.readAllLines(file)) {
          if (line.startsWith(" ")) {
            String[] parts = line.split(":", 2);
            cases.add(new Case(query, Dialect.named(parts[0].strip()).get(), parts[1].strip()));
          } else {
            query = line;
          }
        }
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void answersAsTheWarehouseDoes(Case example) {
    assertThat(answer(example.query(), example.dialect())).isEqualTo(example.answer());
  }

  @Test
  void readsTheClockOfTheDatabase() {
    assertThat(answer("select datediff(day, '2026-01-01', current_date) as n", Dialect.SNOWFLAKE))
        .isEqualTo("N | 14");
  }

  @Test
  void refusesNestingThatWouldGrowWithoutBound() {
    String query = "select " + "lower(".repeat(40) + "name" + ")".repeat(40) + " from items";
    assertThat(answer(query, Dialect.POSTGRES))
        .isEqualTo("! an expression of this size is not translated");
  }

  static String answer(String query, Dialect dialect) {
    Translation translation = DuckDbTranslator.translate(query, dialect, items(dialect));
    if (translation instanceof Translation.Refused refused) {
      return "! " + refused.reason();
    }
    try {
      DuckDb.Result result = database.query(((Translation.Translated) translation).sql());
      Stream<List<?>> header = Stream.of(result.columns().stream().map(c -> c.name()).toList());
      return Stream.concat(header, result.rows().stream())
          .map(row -> row.stream().map(cell -> text(cell)).collect(Collectors.joining(", ")))
          .collect(Collectors.joining(" | "));
    } catch (Fault fault) {
      return "! " + fault.getMessage().replaceFirst("(?s).*Input Error: ([^:\n]*).*", "$1");
    }
  }

  private static Relations items(Dialect dialect) {
    List<Relations.Column> columns =
        database.describe("from stored").stream()
            .map(c -> new Relations.Column(Names.storedColumn(dialect, c.name(), false), c.type()))
            .toList();
    return name ->
        Optional.of(new Relations.Table("stored", columns))
            .filter(table -> name.equals(List.of(Names.storedRelation(dialect, "items", false))));
  }

  private static String text(Object value) {
    if (value instanceof Number number) {
      return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
    }
    if (value instanceof TemporalAccessor time && time.isSupported(ChronoField.HOUR_OF_DAY)) {
      return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).format(time);
    }
    return String.valueOf(value);
  }
}
