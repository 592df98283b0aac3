package dev.macroc.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import dev.macroc.sql.validate.Tables;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckerTest {
  @Test
  void placesAFaultOfAFragmentInItsSource() {
    SourceFile file = new SourceFile("macros/share.sql", "amount\n  / max(sum(amount))");
    Rendered sql = new Rendered(file.text(), SourceMap.verbatim(file.whole()));
    assertThat(Checker.checkSql(sql, Dialect.BIGQUERY, Tables.NONE))
        .map(found -> found.code() + " " + found.span())
        .containsExactly("nested-aggregate macros/share.sql:2:9");
  }

  @Test
  void showsTheSqlWhenItsSourceIsNotKnown() {
    Rendered sql = new Rendered("select 1 +", SourceMap.unmapped(10));
    List<Diagnostic> found = Checker.checkSql(sql, Dialect.POSTGRES, Tables.NONE);
    assertThat(found).hasSize(1);
    assertThat(found.get(0).span()).isNull();
    assertThat(found.get(0).notes()).singleElement().asString().contains("1 | select 1 +");
  }
}
