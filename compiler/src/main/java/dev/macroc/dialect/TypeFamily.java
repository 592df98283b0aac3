package dev.macroc.dialect;

/** What a column holds, whatever its warehouse calls the type. */
public enum TypeFamily {
  INTEGER,
  DECIMAL,
  FLOAT,
  TEXT,
  BOOLEAN,
  DATE,
  TIME,
  /** A date and a time of day, with no time zone. */
  DATETIME,
  /** A moment, which the warehouse shows in some time zone. */
  INSTANT,
  ARRAY,
  STRUCT,
  OTHER
}
