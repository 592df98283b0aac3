package dev.macroc.sql.validate.type;

/** A way in which two types meet. Each is a section of the vocabulary. */
public enum Use {
  EQUALITY,
  ORDERING,
  /** As the branches of CASE, or the arguments of COALESCE. */
  MIXING,
  UNION,
  /** A column, and the value that INSERT or UPDATE gives it. */
  ASSIGNMENT,
  /** The type of a cast, and its value. */
  CAST,
  /** Boolean, and a value that stands where a condition is wanted. */
  CONDITION;

  boolean isSymmetric() {
    return compareTo(UNION) <= 0;
  }
}
