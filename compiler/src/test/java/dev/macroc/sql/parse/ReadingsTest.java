package dev.macroc.sql.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each case of {@code sql/parse/*.txt} is a dialect and a text, and under it the trees that it is
 * read as, or its errors with the characters at fault in «».
 */
class ReadingsTest {
  record Case(Dialect dialect, String sql, String reading) {}

  static List<Case> cases() throws IOException {
    var cases = new ArrayList<Case>();
    try (var files = Files.newDirectoryStream(Path.of("src/test/resources/sql/parse"), "*.txt")) {
      for (Path file : files) {
        List<String> lines = Files.readAllLines(file);
        for (int i = 1; i < lines.size(); i++) {
          if (lines.get(i).startsWith(" ")) {
            String[] input = lines.get(i - 1).split(": ", 2);
            cases.add(new Case(Dialect.named(input[0]).get(), input[1], lines.get(i).strip()));
          }
        }
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void isReadAsWritten(Case example) {
    assertThat(read(example.sql(), example.dialect())).isEqualTo(example.reading());
  }

  static String read(String text, Dialect dialect) {
    SqlScript script = SqlScript.parse(text.replace("⏎", "\n"), dialect);
    Stream<String> trees =
        script.statements().stream()
            .map(s -> Trees.print(s instanceof Statement.Query query ? query.query() : s));
    Stream<String> errors =
        script.errors().stream()
            .map(e -> e.start() + " «" + text.substring(e.start(), e.end()) + "» " + e.message());
    return Stream.concat(trees, errors).collect(Collectors.joining("; "));
  }
}
