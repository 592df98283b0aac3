package dev.macroc.sql.validate;

import java.util.List;

/** What is known about the columns of a table or of a query's result. */
public record Shape(List<Field> fields, Coverage coverage) {
  /** A table about whose columns nothing is known. */
  public static final Shape OPEN = new Shape(List.of(), Coverage.OPEN);

  /** Whether there may be further columns, from the most certain to the least. */
  public enum Coverage {
    /** These are all the columns, in order. Naming another is an error. */
    COMPLETE,
    /** Someone listed these, and may have left some out. Naming another is a warning. */
    LISTED,
    /** There may be any number of others. */
    OPEN;

    Coverage and(Coverage other) {
      return compareTo(other) >= 0 ? this : other;
    }
  }

  public static Shape complete(List<Field> fields) {
    return new Shape(fields, Coverage.COMPLETE);
  }

  public static Shape listed(List<Field> fields) {
    return new Shape(fields, Coverage.LISTED);
  }

  public boolean isComplete() {
    return coverage == Coverage.COMPLETE;
  }
}
