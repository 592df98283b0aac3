package dev.macroc.sql.validate;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.validate.Shape.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.approvaltests.Approvals;
import org.approvaltests.core.Options;
import org.approvaltests.reporters.QuietReporter;
import org.junit.jupiter.api.Test;

class ValidatorTest {
  private static Analysis validate(Dialect dialect, String sql) {
    return Validator.validate(sql, dialect, new Schema(dialect));
  }

  private static List<String> codes(Dialect dialect, String sql) {
    return validate(dialect, sql).findings().stream().map(f -> f.diagnostic().code()).toList();
  }

  private static String repeat(int count, IntFunction<String> part, String separator) {
    return IntStream.range(0, count).mapToObj(part).collect(joining(separator));
  }

  @Test
  void messages() {
    StringBuilder all = new StringBuilder();
    for (String line : Schema.lines(Schema.CASES.resolve("messages.txt"))) {
      String[] sides = line.split(": ", 2);
      SourceFile file = new SourceFile(sides[0], sides[1]);
      for (Finding found : validate(Dialect.named(sides[0]).orElseThrow(), sides[1]).findings()) {
        all.append(
            new DiagnosticPrinter(false)
                .print(found.diagnostic().at(file.span(found.start(), found.end()))));
      }
      all.append('\n');
    }
    Approvals.verify(all.toString(), new Options(new QuietReporter()));
  }

  @Test
  void followsTheManualsOfTheWarehousesThatCannotRunHere() {
    List<Dialect> dialects =
        List.of(Dialect.REDSHIFT, Dialect.SNOWFLAKE, Dialect.BIGQUERY, Dialect.SPARK);
    List<String> disagreements = new ArrayList<>();
    for (String line : Schema.lines(Schema.CASES.resolve("manuals.txt"))) {
      for (int i = 0; i < dialects.size() && !line.startsWith("#"); i++) {
        if (line.charAt(i) != '.') {
          List<String> codes = codes(dialects.get(i), line.substring(5));
          if (codes.contains("syntax") || codes.isEmpty() == (line.charAt(i) == '-')) {
            disagreements.add(dialects.get(i) + " " + line + " => " + codes + "\n");
          }
        }
      }
    }
    assertThat(disagreements).isEmpty();
  }

  @Test
  void aColumnMissingFromAPartialListIsAWarningThroughAnyNumberOfStars() {
    Analysis analysis =
        validate(Dialect.DUCKDB, "with a as (select * from listed) select *, other from a");
    assertThat(analysis.findings()).singleElement().matches(f -> !f.diagnostic().isError());
    assertThat(analysis.output().coverage()).isEqualTo(Coverage.LISTED);
    assertThat(analysis.inputs()).isEqualTo(Coverage.LISTED);
  }

  @Test
  void aPrimaryKeyLetsPostgresSelectTheRestOfItsTable() {
    String sql = "select id, label, count(*) from keyed group by id";
    assertThat(codes(Dialect.POSTGRES, sql)).isEmpty();
    assertThat(codes(Dialect.DUCKDB, sql)).containsExactly("ungrouped-column");
    assertThat(codes(Dialect.POSTGRES, "select label, count(*) from keyed"))
        .containsExactly("ungrouped-column");
  }

  @Test
  void namesColumnsInTheDialectsCaseAndLeavesUncertainTypesOut() {
    String sql = "select a as Key, cast(b as int) as \"n\", c || 'x' as s from raw";
    assertThat(validate(Dialect.SNOWFLAKE, sql).output())
        .isEqualTo(
            Shape.complete(
                List.of(
                    new Field("KEY", null), new Field("n", "NUMBER(38,0)"), new Field("S", null))));
  }

  @Test
  void anOutputIsOpenAfterAnUnknownStarAnUnnamedColumnOrASyntaxError() {
    for (String sql : List.of("select 1 as a, * from raw", "select 1 + 1", "select 1 as a,,")) {
      assertThat(validate(Dialect.DUCKDB, sql).output().coverage())
          .as(sql)
          .isEqualTo(Coverage.OPEN);
    }
  }

  @Test
  void reachesTheEndOfWideAndLongQueries() {
    String wide = "select " + repeat(5_000, i -> "id + " + i + " as c" + i, ", ") + " from people";
    String union = repeat(2_000, i -> "select id from people", " union all ");
    String chain = repeat(1_000, i -> "c" + (i + 1) + " as (select * from c" + i + ")", ", ");
    String concatenation = repeat(5_000, i -> "name", " || ");
    for (String sql :
        List.of(
            "select c4999, nope from (" + wide + ") wide",
            union + " union all select nope from people",
            "with c0 as (select id from people), " + chain + " select id, nope from c1000",
            "select " + concatenation + " || nope from people")) {
      assertThat(codes(Dialect.DUCKDB, sql)).containsExactly("unknown-column");
    }
  }

  @Test
  void aliasesThatDoubleAtEachStepAreReadOnce() {
    String steps = repeat(200, i -> "a" + i + " + a" + i + " as a" + (i + 1), ", ");
    String sql = "select id as a0, " + steps + ", name from people group by id, a200";
    assertThat(codes(Dialect.DUCKDB, sql)).containsExactly("ungrouped-column");
  }
}
