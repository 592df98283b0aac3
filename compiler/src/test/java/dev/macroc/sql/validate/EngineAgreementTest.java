package dev.macroc.sql.validate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.dialect.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares with what real DuckDB and Postgres said, as {@code tools/oracle.py record} wrote it. */
class EngineAgreementTest {
  private static final List<Dialect> ENGINES = List.of(Dialect.DUCKDB, Dialect.POSTGRES);

  static Stream<Path> verdictFiles() throws IOException {
    try (Stream<Path> files = Files.list(Schema.CASES.resolve("verdicts"))) {
      return files.sorted().toList().stream();
    }
  }

  /** A line has a mark for each engine: + accepts, - rejects, ? rejects and macroc may miss it. */
  @ParameterizedTest
  @MethodSource("verdictFiles")
  void findsAFaultExactlyWhereTheEngineDoes(Path file) {
    List<String> disagreements = new ArrayList<>();
    for (Dialect dialect : ENGINES) {
      Schema schema = new Schema(dialect);
      for (String line : Schema.lines(file)) {
        if (!line.startsWith("#") && line.charAt(ENGINES.indexOf(dialect)) != '?') {
          List<Finding> findings =
              Validator.validate(line.substring(3), dialect, schema).findings();
          if (findings.isEmpty() == (line.charAt(ENGINES.indexOf(dialect)) == '-')) {
            String said = findings.isEmpty() ? "nothing" : findings.get(0).diagnostic().message();
            disagreements.add(dialect + " " + line + " => " + said + "\n");
          }
        }
      }
    }
    assertThat(disagreements).isEmpty();
  }

  @Test
  void infersTheEnginesColumnsAndNeverAWrongType() {
    List<String> wrong = new ArrayList<>();
    int all = 0;
    int typed = 0;
    String query = "";
    for (String line : Schema.lines(Schema.CASES.resolve("columns.txt"))) {
      if (!line.startsWith(" ")) {
        query = line;
        continue;
      }
      String[] sides = line.strip().split(": ", 2);
      Dialect dialect = Dialect.named(sides[0]).orElseThrow();
      List<String> real = List.of(sides[1].split(" \\| ", 0));
      Shape shape = Validator.validate(query, dialect, new Schema(dialect)).output();
      assertThat(shape.isComplete()).as(query).isTrue();
      assertThat(shape.fields()).as(query).hasSameSizeAs(real);
      for (int i = 0; i < real.size(); i++) {
        Field field = shape.fields().get(i);
        String inferred = field.name() + " " + (field.type() == null ? "" : field.type());
        if (field.type() == null
            ? !real.get(i).startsWith(inferred)
            : !real.get(i).equals(inferred)) {
          wrong.add(dialect + " has " + real.get(i) + ", not " + inferred + ": " + query + "\n");
        }
        all++;
        typed += field.type() == null ? 0 : 1;
      }
    }
    assertThat(wrong).isEmpty();
    assertThat((double) typed / all).as("the share of columns with a type").isGreaterThan(0.9);
  }
}
