package dev.macroc.sql.validate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.dialect.Dialect;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FragmentTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          select nmae from people                             | STATEMENTS     | unknown-column nmae
          a as (select id from people) select name from a     | CTES_AND_QUERY | unknown-column name
          a as (select * from outside), b as (select x from a)| CTES           |
          a as (select 1 as x), b as (select y from a)        | CTES           | unknown-column y
          sum(t.a) / b as share, c -- a comment               | EXPRESSIONS    |
          max(sum(a))                                         | EXPRESSIONS    | nested-aggregate sum(a)
          coalesce(a,, b)                                     | EXPRESSIONS    | syntax ,
          group by 1, 2                                       | CLAUSES        |
          where count(*) > 1                                  | CLAUSES        | misplaced-aggregate count(*)
          character varying(10)                               | TYPE           |
          """)
  void isCheckedInTheWrapperThatFits(String sql, Fragment kind, String fault) {
    for (Dialect dialect : List.of(Dialect.DUCKDB, Dialect.POSTGRES)) {
      assertThat(Fragment.fitting(sql, dialect)).isEqualTo(kind);
      assertThat(kind.validate(sql, dialect, new Schema(dialect)))
          .map(found -> found.diagnostic().code() + " " + sql.substring(found.start(), found.end()))
          .isEqualTo(fault == null ? List.of() : List.of(fault));
    }
  }
}
