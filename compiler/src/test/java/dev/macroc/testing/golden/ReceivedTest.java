package dev.macroc.testing.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReceivedTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          POSTGRES  | select a+b,c           | \\n select a + b\\r\\n\\t, c\\n     | true
          POSTGRES  | a --the  key           | a -- the key                      | true
          POSTGRES  | select\\r\\n'a\\r\\nb'\\r\\n | select\\n'a\\nb'                  | true
          BIGQUERY  | a # it's  so\\n, b      | a # it's so\\n  , b                | true
          POSTGRES  | select 'a\\r\\nb'        | select 'a\\nb'                     | false
          POSTGRES  | select 'a  b'          | select 'a b'                      | false
          POSTGRES  | select 'a \\nb'         | select 'a\\nb'                     | false
          POSTGRES  | select "a  b"          | select "a b"                      | false
          POSTGRES  | select $$a  b$$        | select $$a b$$                    | false
          BIGQUERY  | select `a  b`          | select `a b`                      | false
          BIGQUERY  | select '''a'  b'''     | select '''a' b'''                 | false
          SNOWFLAKE | select 'a\\\\'  b'       | select 'a\\\\' b'                   | false
          POSTGRES  | select a b             | select ab                         | false
          POSTGRES  | a -- key\\n, b          | a -- key , b                      | false
          POSTGRES  | a -- one               | a -- two                          | false
          POSTGRES  | select a               | SELECT a                          | false
          """)
  void onlyWhiteSpaceOutsideQuotesMayDiffer(
      Dialect dialect, String one, String other, boolean same) {
    assertThat(
            received(one.translateEscapes(), dialect)
                .differenceFrom(other.translateEscapes())
                .isEmpty())
        .isEqualTo(same);
  }

  @Test
  void tidyingKeepsLineBreaksAndStrings() {
    String rendered =
        """

              with a as (
        \s\s
        select   x,\s
                     case
          when left(y, 1) = 'two

             lines ' then t.end
                 end as z
           from t
          ),
          b as (select 1)
               select *
        -- why
        from a;
        drop table a;
        """;
    assertThat(received(rendered, Dialect.POSTGRES).tidy())
        .isEqualTo(
            """
            with a as (
                select x,
                    case
                        when left(y, 1) = 'two

                 lines ' then t.end
                    end as z
                from t
            ),

            b as (select 1)
            select *
                -- why
            from a;

            drop table a;
            """);
  }

  @Property(seed = "5", tries = 3000)
  void anyTextPassesAgainstItsOwnGolden(@ForAll("texts") String sql, @ForAll Dialect dialect) {
    Received received = received(sql, dialect);
    assertThat(received.differenceFrom(received.tidy())).isEmpty();
  }

  @Property(seed = "5", tries = 3000)
  void tidyingChangesNoWord(@ForAll("closedTexts") String sql, @ForAll Dialect dialect) {
    Words words = Words.of(sql, dialect);
    assertThat(Words.of(Layout.of(words), dialect).texts()).isEqualTo(words.texts());
  }

  @Provide
  Arbitrary<String> closedTexts() {
    return joined(
        List.of(
            "select",
            "case",
            "end",
            "x",
            "1",
            "(",
            ")",
            "]",
            ",",
            ";",
            ".",
            "+",
            " ",
            "\t",
            "\n",
            "\r\n",
            "-- c\n",
            "/* a\n  b */",
            " 'a \n\n b' ",
            " \"a  b\" "));
  }

  @Provide
  Arbitrary<String> texts() {
    return joined(
        List.of(
            "x", "(", " ", "\n", "\r\n", "\r", "'", "\"", "`", "$$", "/*", "*/", "--", "#", "\\"));
  }

  private static Arbitrary<String> joined(List<String> pieces) {
    return Arbitraries.of(pieces).list().ofMaxSize(30).map(list -> String.join("", list));
  }

  private static Received received(String sql, Dialect dialect) {
    return new Received(new Rendered(sql, SourceMap.unmapped(sql.length())), dialect, new Calls());
  }
}
