package dev.macroc.sql.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.Offsets;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.tree.Statement;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlScriptTest {
  @Test
  void nodesAndStatementsKnowTheirCharacters() {
    String sql = "-- é\r\nbegin;\n\tselect (a + 1)::int as \"B\", t.c, f(x) over () from s.t ;";
    SqlScript.Entry entry = SqlScript.parse(sql, Dialect.POSTGRES).entries().get(1);
    var select = (Select) ((Statement.Query) entry.statement()).query();

    assertThat(sql.substring(entry.start(), entry.end())).startsWith("select").endsWith("s.t");
    assertThat(Stream.concat(select.getSelectList().stream(), Stream.of(select.getFrom())))
        .map(node -> sql.substring(Offsets.start(node), Offsets.end(node)))
        .containsExactly("(a + 1)::int as \"B\"", "t.c", "f(x) over ()", "s.t");
  }

  @Test
  void longListsAndChainsAreNotNesting() {
    String sql =
        ("with " + repeat(5_000, ", ", i -> "c" + i + " as (select 1)"))
            + (" select " + repeat(20_000, ", ", i -> "a" + i))
            + (" from " + repeat(5_000, " cross join ", i -> "c" + i))
            + (" where " + repeat(20_000, " or ", i -> "a = " + i))
            + " union all select 1".repeat(10_000);
    assertThat(SqlScript.parse(sql, Dialect.POSTGRES).errors()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          duckdb   | 'select '           | (                 | 1   | )
          duckdb   | 'select '           | f(                | 1   | )
          duckdb   | 'select '           | 'not '            | a   | ''
          duckdb   | 'select '           | 'case when a then ' | 1 | ' end'
          duckdb   | ''                  | (                 | select 1 | )
          duckdb   | 'select * from '    | '(select * from ' | t   | )
          spark    | 'select * from '    | (                 | t   | )
          postgres | 'select * from t'   | ' join u'         | ''  | ' on a'
          bigquery | 'select null from t where a = cast(a as ' | array< | int64 | >
          """)
  void nestingIsReadUpToTheLimitAndRefusedPastIt(
      String dialect, String head, String open, String core, String close) throws Exception {
    String tail = head.contains("(") ? ")" : "";
    IntFunction<String> nested =
        depth -> head + open.repeat(depth) + core + close.repeat(depth) + tail;

    assertThat(errorsOnLargeStack(nested.apply(SqlScript.MAX_NESTING - 10), dialect)).isEmpty();
    assertThat(errorsOnLargeStack(nested.apply(50_000), dialect))
        .containsExactly("nested more than 1000 levels deep");
  }

  @Test
  void aCaseCutShortAnywhereIsStillAnswered() throws IOException {
    for (String line : SyntaxCasesTest.lines()) {
      String sql = SyntaxCasesTest.sqlOf(line);
      for (int end = sql.length(); end > 0; end = sql.lastIndexOf(' ', end - 1)) {
        String start = sql.substring(0, end);
        assertThatCode(() -> SqlFuzzer.check(start)).as(start).doesNotThrowAnyException();
      }
    }
  }

  private static List<String> errorsOnLargeStack(String sql, String dialect)
      throws InterruptedException, ExecutionException {
    var task = new FutureTask<>(() -> SqlScript.parse(sql, Dialect.named(dialect).get()));
    new Thread(null, task, "parser", 16 << 20).start();
    return task.get().errors().stream().map(SyntaxError::message).toList();
  }

  private static String repeat(int count, String separator, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(separator));
  }
}
