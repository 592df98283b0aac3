package dev.macroc.warehouse.duckdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.macroc.diagnostic.Fault;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuckDbTest {
  @AutoClose
  private final DuckDb database =
      new DuckDb(
          new DuckDb.Limits(Duration.ofSeconds(1), 32, 100), Instant.parse("2026-01-15T12:00:00Z"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from read_csv('%s/data.csv')",
        "from read_text('%s/data.csv')",
        "from glob('%s/*')",
        "copy (select 1) to '%s/written.csv'",
        "attach '%s/other.duckdb'",
        "export database '%s/exported'",
        "install '%s/data.csv'",
        "load '%s/data.csv'",
        "set enable_external_access = true",
        "set temp_directory = '%s'",
        "set memory_limit = '64GB'"
      })
  void reachesNoFileAndChangesNoSetting(String statement, @TempDir Path folder) throws IOException {
    Path data = Files.writeString(folder.resolve("data.csv"), "a\n1\n");

    assertThatThrownBy(() -> database.execute(statement.replace("%s", folder.toString())))
        .isInstanceOf(Fault.class)
        .hasMessageMatching("(?i).*(disabled|locked).*");
    assertThat(folder.toFile().listFiles()).containsExactly(data.toFile());
  }

  @Test
  void stopsALongQueryAndCarriesOn() {
    assertThatThrownBy(
            () ->
                database.query(
                    "select sum(a.range * b.range) from range(1e6::int) a, range(1e6::int) b"))
        .hasMessage("it ran for more than 1 seconds");
    assertThat(database.query("select 1").rows()).containsExactly(List.of(1L));
  }

  @Test
  void boundsMemory() {
    assertThatThrownBy(
            () ->
                database.execute(
                    "create table big as select range, hash(range) from range(1e8::int)"))
        .hasMessage("it needs more than 32 MB of memory");
  }

  @Test
  void boundsAResult() {
    assertThat(database.query("select range, 1 from range(50)").rows()).hasSize(50);
    assertThatThrownBy(() -> database.query("select range, 1 from range(1e12::bigint)"))
        .hasMessage("the result has more than 100 values");
  }

  @Test
  void hasAClockThatStandsStill() {
    String query =
        "select concat_ws('|', now(), current_timestamp, localtimestamp, current_date, today())";

    assertThat(database.query(query).rows().get(0))
        .containsExactly(
            "2026-01-15 12:00:00+00|2026-01-15 12:00:00+00|2026-01-15 12:00:00|2026-01-15|2026-01-15");
  }

  @Test
  void loadsTextsAsValuesAndNeverAsSql() {
    List<DuckDb.Column> columns =
        List.of(new DuckDb.Column("it's \"x\"", "varchar"), new DuckDb.Column("n", "decimal(4,2)"));

    database.load(
        "t",
        columns,
        List.of(List.of("'); drop table t; --", "1.5"), Arrays.asList("é😀", null))::forEach);

    DuckDb.Result result = database.query("from t");
    assertThat(result.columns().get(0).name()).isEqualTo("it's \"x\"");
    assertThat(result.rows())
        .containsExactly(
            List.of("'); drop table t; --", new BigDecimal("1.50")), Arrays.asList("é😀", null));
  }
}
