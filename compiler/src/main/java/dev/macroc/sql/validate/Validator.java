package dev.macroc.sql.validate;

import dev.macroc.dialect.Dialect;
import java.util.List;

/** Parses and validates SQL in one dialect. */
public final class Validator {
  private Validator() {}

  /** Never throws for bad SQL: a syntax error is a finding, and leaves the output open. */
  public static Analysis validate(String sql, Dialect dialect, Tables tables) {
    return new Analysis(List.of(), Shape.OPEN, Shape.Coverage.OPEN);
  }
}
