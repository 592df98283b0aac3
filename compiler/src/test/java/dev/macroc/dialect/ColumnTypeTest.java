package dev.macroc.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.warehouse.duckdb.DuckDb;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnTypeTest {
  @Test
  void spellsTypesAsDuckDbItselfDoes() {
    List<String> spellings =
        List.of(
            "int1",
            "short",
            "int",
            "signed",
            "int8",
            "long",
            "int128",
            "uint8",
            "uinteger",
            "numeric",
            "dec(5)",
            "Decimal (10, 2)",
            "real",
            "float(24)",
            "float(25)",
            "float8",
            "double  precision",
            "text",
            "string",
            "varchar(3)",
            "char(2)",
            "character varying",
            "bool",
            "logical",
            "date",
            "time",
            "timetz",
            "datetime",
            "timestamptz",
            "timestamp(0)",
            "timestamp(3)",
            "timestamp(6)",
            "timestamp(9)",
            "timestamp without time zone",
            "bytea",
            "guid",
            "json",
            "interval",
            "int[]",
            "text[][]",
            "numeric(4,1)[]",
            "struct(a int, \"b c\" struct(d numeric(3,1), e text[]))");
    try (DuckDb database = new DuckDb(DuckDb.Limits.DEFAULT, Instant.EPOCH)) {
      assertThat(spellings)
          .allSatisfy(
              spelling ->
                  assertThat(ColumnType.parse(Dialect.DUCKDB, spelling))
                      .hasToString(database.describe("select null::" + spelling).get(0).type()));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          POSTGRES  | VARCHAR(10)                 | character varying(10)       | TEXT
          POSTGRES  | numeric(5)                  | numeric(5,0)                | DECIMAL
          POSTGRES  | decimal                     | numeric                     | DECIMAL
          POSTGRES  | timestamp(3) with time zone | timestamp with time zone    | INSTANT
          POSTGRES  | int4[]                      | integer[]                   | ARRAY
          POSTGRES  | JSONB                       | jsonb                       | OTHER
          REDSHIFT  | text                        | character varying(256)      | TEXT
          REDSHIFT  | varchar(max)                | character varying(65535)    | TEXT
          REDSHIFT  | int8                        | bigint                      | INTEGER
          SNOWFLAKE | int                         | NUMBER(38,0)                | DECIMAL
          SNOWFLAKE | string                      | VARCHAR(16777216)           | TEXT
          SNOWFLAKE | timestamp                   | TIMESTAMP_NTZ(9)            | DATETIME
          SNOWFLAKE | variant                     | VARIANT                     | OTHER
          BIGQUERY  | array<struct<a int, b bool>> | ARRAY<STRUCT<a INT64, b BOOL>> | ARRAY
          BIGQUERY  | timestamp                   | TIMESTAMP                   | INSTANT
          SPARK     | STRUCT<a: INTEGER, b: LONG> | struct<a:int,b:bigint>      | STRUCT
          SPARK     | numeric                     | decimal(10,0)               | DECIMAL
          """)
  void spellsTypesAsEachCatalogDoes(
      Dialect dialect, String written, String stored, TypeFamily family) {
    ColumnType type = ColumnType.parse(dialect, written);

    assertThat(type).hasToString(stored).isEqualTo(ColumnType.parse(dialect, stored));
    assertThat(type.family()).isEqualTo(family);
  }

  @Test
  void survivesEndlessNesting() {
    String type = "int" + "[]".repeat(10_000);

    assertThat(ColumnType.parse(Dialect.POSTGRES, type)).hasToString(type);
  }
}
