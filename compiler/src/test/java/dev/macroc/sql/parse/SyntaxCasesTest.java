package dev.macroc.sql.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.dialect.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each line of {@code sql/syntax/*.txt} is a mark for each of duckdb, postgres, redshift,
 * snowflake, bigquery and spark, then a text in which ⏎ is a line break. The mark + accepts, -
 * rejects, and ? makes no claim. The first two and the last are recorded from the real parsers; the
 * others follow the vendors' manuals.
 */
class SyntaxCasesTest {
  static List<String> lines() throws IOException {
    var lines = new ArrayList<String>();
    try (var files = Files.newDirectoryStream(Path.of("src/test/resources/sql/syntax"), "*.txt")) {
      for (Path file : files) {
        lines.addAll(Files.readAllLines(file));
      }
    }
    return lines.stream().filter(line -> !line.isEmpty() && !line.startsWith("#")).toList();
  }

  static String sqlOf(String line) {
    return line.substring(Dialect.values().length + 1).replace("⏎", "\n");
  }

  @ParameterizedTest
  @MethodSource("lines")
  void eachDialectGivesItsVerdict(String line) {
    String sql = sqlOf(line);
    for (String text : List.of(sql, "\uFEFF" + sql.replace("\n", "\r\n") + "\r\n\r\n")) {
      var marks = new StringBuilder();
      for (Dialect dialect : Dialect.values()) {
        boolean accepted = SqlScript.parse(text, dialect).errors().isEmpty();
        marks.append(line.charAt(marks.length()) == '?' ? '?' : accepted ? '+' : '-');
      }
      assertThat(marks + line.substring(marks.length())).isEqualTo(line);
    }
  }
}
