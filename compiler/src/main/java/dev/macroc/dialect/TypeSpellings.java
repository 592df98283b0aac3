package dev.macroc.dialect;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The names that each warehouse accepts for its types, and the one that its catalog gives back.
 *
 * <p>A line is {@code FAMILY catalog name = other, names}. Brackets after the catalog name mean
 * that the type keeps its arguments, and hold those that it gets by default.
 */
final class TypeSpellings {
  /** {@code defaults} is null for a type that drops its arguments. */
  record Spelling(TypeFamily family, String name, @Nullable List<String> defaults) {}

  // https://duckdb.org/docs/stable/sql/data_types/overview
  private static final String DUCKDB =
      """
      INTEGER TINYINT = int1
      INTEGER SMALLINT = int2, int16, short
      INTEGER INTEGER = int, int4, int32, signed, integral
      INTEGER BIGINT = int8, int64, long, oid
      INTEGER HUGEINT = int128
      INTEGER UTINYINT = uint8
      INTEGER USMALLINT = uint16
      INTEGER UINTEGER = uint32
      INTEGER UBIGINT = uint64
      INTEGER UHUGEINT = uint128
      DECIMAL DECIMAL(18,3) = numeric, dec
      FLOAT FLOAT = float4, real
      FLOAT DOUBLE = float8, double precision
      TEXT VARCHAR = text, string, char, bpchar, nvarchar, character, character varying
      BOOLEAN BOOLEAN = bool, logical
      DATE DATE
      TIME TIME = time without time zone
      DATETIME TIMESTAMP = datetime, timestamp_us, timestamp without time zone
      DATETIME TIMESTAMP_S
      DATETIME TIMESTAMP_MS
      DATETIME TIMESTAMP_NS
      INSTANT TIMESTAMP WITH TIME ZONE = timestamptz
      OTHER TIME WITH TIME ZONE = timetz
      OTHER BLOB = bytea, binary, varbinary
      OTHER UUID = guid
      """;

  // https://www.postgresql.org/docs/current/datatype.html
  private static final String POSTGRES =
      """
      INTEGER smallint = int2, smallserial, serial2
      INTEGER integer = int, int4, serial, serial4
      INTEGER bigint = int8, bigserial, serial8
      DECIMAL numeric() = decimal, dec
      FLOAT real = float4
      FLOAT double precision = float, float8
      TEXT text
      TEXT character varying() = varchar, char varying
      TEXT character(1) = char
      TEXT character() = bpchar
      BOOLEAN boolean = bool
      DATE date
      TIME time without time zone = time
      DATETIME timestamp without time zone = timestamp
      INSTANT timestamp with time zone = timestamptz
      OTHER time with time zone = timetz
      """;

  // https://docs.aws.amazon.com/redshift/latest/dg/c_Supported_data_types.html
  private static final String REDSHIFT =
      """
      DECIMAL numeric(18,0) = decimal
      TEXT character varying(256) = varchar, nvarchar, text
      TEXT character(1) = char, nchar
      TEXT character(256) = bpchar
      OTHER binary varying = varbyte, varbinary
      """;

  // https://docs.snowflake.com/en/sql-reference/intro-summary-data-types
  private static final String SNOWFLAKE =
      """
      DECIMAL NUMBER(38,0) = decimal, dec, numeric, int, integer, bigint, smallint, tinyint, byteint
      FLOAT FLOAT = float4, float8, double, double precision, real
      TEXT VARCHAR(16777216) = string, text, nvarchar, nvarchar2, char varying, character varying
      TEXT VARCHAR(1) = char, character, nchar
      BOOLEAN BOOLEAN = bool
      DATE DATE
      TIME TIME(9)
      DATETIME TIMESTAMP_NTZ(9) = timestamp, datetime, timestampntz, timestamp without time zone
      INSTANT TIMESTAMP_LTZ(9) = timestampltz, timestamp with local time zone
      INSTANT TIMESTAMP_TZ(9) = timestamptz, timestamp with time zone
      OTHER BINARY(8388608) = varbinary
      """;

  // https://cloud.google.com/bigquery/docs/reference/standard-sql/data-types
  private static final String BIGQUERY =
      """
      INTEGER INT64 = int, integer, smallint, bigint, tinyint, byteint
      DECIMAL NUMERIC() = decimal
      DECIMAL BIGNUMERIC() = bigdecimal
      FLOAT FLOAT64 = float
      TEXT STRING() = text
      BOOLEAN BOOL = boolean
      DATE DATE
      TIME TIME
      DATETIME DATETIME
      INSTANT TIMESTAMP
      """;

  // https://spark.apache.org/docs/latest/sql-ref-datatypes.html
  private static final String SPARK =
      """
      INTEGER tinyint = byte
      INTEGER smallint = short
      INTEGER int = integer
      INTEGER bigint = long
      DECIMAL decimal(10,0) = dec, numeric
      FLOAT float = real
      FLOAT double
      TEXT string
      TEXT varchar()
      TEXT char() = character
      BOOLEAN boolean
      DATE date
      DATETIME timestamp_ntz
      INSTANT timestamp = timestamp_ltz
      """;

  private static final Map<Dialect, Map<String, Spelling>> READ = new ConcurrentHashMap<>();

  private TypeSpellings() {}

  /** Looks up a name that is in lower case, with single spaces and no arguments. */
  static @Nullable Spelling find(Dialect dialect, String name) {
    return READ.computeIfAbsent(dialect, TypeSpellings::read).get(name);
  }

  private static Map<String, Spelling> read(Dialect dialect) {
    String table =
        switch (dialect) {
          case DUCKDB -> DUCKDB;
          case POSTGRES -> POSTGRES;
          case REDSHIFT -> REDSHIFT + POSTGRES;
          case SNOWFLAKE -> SNOWFLAKE;
          case BIGQUERY -> BIGQUERY;
          case SPARK -> SPARK;
        };
    Map<String, Spelling> spellings = new HashMap<>();
    for (String line : table.split("\n", 0)) {
      String[] sides = line.split(" = ", 2);
      Spelling spelling = spelling(sides[0]);
      spellings.putIfAbsent(spelling.name().toLowerCase(Locale.ROOT), spelling);
      for (String other : sides.length == 1 ? new String[0] : sides[1].split(", ", 0)) {
        spellings.putIfAbsent(other, spelling);
      }
    }
    return spellings;
  }

  private static Spelling spelling(String text) {
    int space = text.indexOf(' ');
    int open = text.indexOf('(');
    TypeFamily family = TypeFamily.valueOf(text.substring(0, space));
    return open < 0
        ? new Spelling(family, text.substring(space + 1), null)
        : new Spelling(
            family,
            text.substring(space + 1, open),
            ColumnType.split(text.substring(open + 1, text.length() - 1)));
  }
}
