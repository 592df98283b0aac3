package dev.macroc.testing.golden;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Rendered;
import java.util.List;
import java.util.Optional;

/** The SQL that a test has rendered, ready to be stored or compared. */
public final class Received {
  private final Rendered sql;
  private final Dialect dialect;
  private final Calls calls;
  private final Words words;

  public Received(Rendered sql, Dialect dialect, Calls calls) {
    this.sql = sql;
    this.dialect = dialect;
    this.calls = calls;
    this.words = Words.of(sql.text(), dialect);
  }

  /** As a golden holds it. */
  public String tidy() {
    return Layout.of(words);
  }

  /** How it differs from a text, unless it does so only in white space. */
  public Optional<Difference> differenceFrom(String expectedSql) {
    String tidy = tidy();
    // This is the usual case. It also covers a string that is never closed, which takes in the line
    // end that tidying adds.
    if (expectedSql.equals(tidy)) {
      return Optional.empty();
    }
    Words expected = Words.of(expectedSql, dialect);
    if (expected.sameAs(words)) {
      return Optional.empty();
    }
    List<Author> authors = new Blame(expected, words, sql, calls).authors();
    boolean byMacro = authors.stream().anyMatch(author -> author.macro() != null);
    return Optional.of(
        new Difference(
            Layout.of(expected),
            tidy,
            authors,
            byMacro ? authors.toString() : words.editFrom(expected)));
  }
}
