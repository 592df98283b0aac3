package dev.macroc.sql.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.translate.DuckDbTranslator;
import dev.macroc.sql.translate.Relations;
import java.util.List;
import java.util.Optional;

/**
 * The Jazzer target: any text gives statements or errors inside it, and is translated or refused.
 */
public final class SqlFuzzer {
  private static final Relations.Table TABLE =
      new Relations.Table(
          "t",
          List.of(
              new Relations.Column("a", "INTEGER"),
              new Relations.Column("b", "VARCHAR"),
              new Relations.Column("c", "DATE")));

  private SqlFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    check(new String(input, UTF_8));
  }

  static void check(String text) {
    for (Dialect dialect : Dialect.values()) {
      SqlScript script = SqlScript.parse(text, dialect);
      for (SyntaxError error : script.errors()) {
        if (error.start() < 0 || error.start() >= error.end() || error.end() > text.length()) {
          throw new AssertionError(error + " lies outside the text");
        }
      }
      if (dialect != Dialect.DUCKDB && script.errors().isEmpty()) {
        DuckDbTranslator.translate(text, dialect, name -> Optional.of(TABLE));
      }
    }
  }
}
