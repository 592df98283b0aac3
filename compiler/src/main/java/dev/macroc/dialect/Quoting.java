package dev.macroc.dialect;

/** Which parts of a relation's name are written in quotes. */
public record Quoting(boolean database, boolean schema, boolean identifier) {
  public static final Quoting ALL = new Quoting(true, true, true);
  public static final Quoting NONE = new Quoting(false, false, false);

  /** What the adapter does unless the project or a source says otherwise. */
  public static Quoting defaultFor(Dialect dialect) {
    return dialect == Dialect.SNOWFLAKE || dialect == Dialect.SPARK ? NONE : ALL;
  }
}
