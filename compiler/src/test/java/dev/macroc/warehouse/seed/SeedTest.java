package dev.macroc.warehouse.seed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.macroc.dialect.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected types are those that dbt-core 1.12 gave. */
class SeedTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int64    | 1; 01; 1.0; 1,000; $5; 5%; -$5; +3; 1e3; 1_000; 5.; €5; nan; null; 20200102
          float64  | 1.50; .5; £1.5; 1e-2
          bool     | true; True; FALSE
          date     | 2020-01-02; 2020-1-2; 0001-01-01
          datetime | 2020-01-02 03:04:05; 2020-01-02 3:4:5; 2020-01-02T03; 20200102T030405
          datetime | 2020-01-02T03:04:05Z; 2020-01-02T03:04:05.123+01:00; 2020-01-02T03:04:05+0100
          string   | t; yes; none; -; 1 000; (5); 0x10; 1.2.3; 1/2/2020; 2020-02-30; 2020-01; today
          string   | 03:04:05; 2020-01-02 03:04; 2020-01-02 03:04:05.123; 2020-01-02 03:04:05+00:00
          """)
  void infersTheTypeOfACell(String type, String cells) {
    assertThat(cells.split("; ", 0))
        .allSatisfy(
            cell ->
                assertThat(seed(Dialect.BIGQUERY, "a\n\"" + cell + "\"").type(0)).isEqualTo(type));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          POSTGRES | integer, float8, text, text, integer
          REDSHIFT | integer, float8, varchar(4), varchar(19), integer
          SPARK    | bigint, double, string, string, bigint
          """)
  void findsOneTypeForAWholeColumn(Dialect dialect, String types) {
    Seed seed = seed(dialect, "a,b,c,d,e\n1,1,1,2020-01-01,\nnull,1.5,éé,2020-01-01 01:02:03,\n");

    assertThat(IntStream.range(0, 5).mapToObj(seed::type)).containsExactly(types.split(", ", 0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n\"1,000\",x\n2,\n",
        "\uFEFFa,b\r\n\"1,000\",x\r\n2,NULL",
        "\n\"a\",\"b\"\n\n\" 1,000 \",x\n\n2\n\n"
      })
  void readsTheSameRowsHoweverTheFileWasSaved(String text) {
    Seed seed = seed(Dialect.POSTGRES, text);
    List<List<String>> rows = new ArrayList<>();
    seed.forEachRow(rows::add);

    assertThat(seed.names()).containsExactly("a", "b");
    assertThat(rows).containsExactly(List.of("1000", "x"), Arrays.asList("2", null));
  }

  @Test
  void namesBlankAndRepeatedColumnsAsAgateDoes() {
    assertThat(seed(Dialect.POSTGRES, "a,a,,b").names()).containsExactly("a", "a_2", "c", "b");
  }

  @Test
  void readsOnlyTheHeaderForNamesAndDeclaredTypes() {
    Seed seed =
        new Seed(Dialect.DUCKDB, Csv.ofText("s.csv", "a,b\n1,2\n1,2\n1,2,3"), Map.of("a", "text"));

    assertThat(seed.type(0)).isEqualTo("text");
    assertThatThrownBy(() -> seed.type(1))
        .hasMessage("cannot read s.csv: line 4 has 3 fields, and the header has 2");
  }

  @Test
  void refusesAnotherEncoding(@TempDir Path folder) throws IOException {
    Path file = Files.write(folder.resolve("s.csv"), new byte[] {'a', (byte) 0xE9, '\n'});

    assertThatThrownBy(() -> Csv.ofFile("s.csv", file, ",").header())
        .hasMessage("cannot read s.csv: it is not UTF-8");
  }

  private static Seed seed(Dialect dialect, String text) {
    return new Seed(dialect, Csv.ofText("s.csv", text), Map.of());
  }
}
