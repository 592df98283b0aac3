"""The name that each warehouse's catalog gives a type."""

from typing import Any

# Keyed by sqlglot's name of the type. Any other type keeps the spelling that DDL would use.
POSTGRES = {
    "INT": "integer",
    "VARCHAR": "character varying",
    "CHAR": "character",
    "DECIMAL": "numeric",
    "TIMESTAMP": "timestamp without time zone",
    "TIMESTAMPTZ": "timestamp with time zone",
}
SNOWFLAKE = {
    **dict.fromkeys(["SMALLINT", "INT", "BIGINT", "DECIMAL"], "NUMBER(38,0)"),
    **dict.fromkeys(["TEXT", "VARCHAR"], "VARCHAR(16777216)"),
    **dict.fromkeys(["DATETIME", "TIMESTAMP", "TIMESTAMPNTZ"], "TIMESTAMP_NTZ(9)"),
    "DOUBLE": "FLOAT",
    "TIMESTAMPLTZ": "TIMESTAMP_LTZ(9)",
    "TIMESTAMPTZ": "TIMESTAMP_TZ(9)",
}
BIGQUERY = {"INT": "INTEGER", "BIGINT": "INTEGER", "DOUBLE": "FLOAT", "BOOLEAN": "BOOLEAN"}
SPARK = {"VARCHAR": "string", "TIMESTAMPTZ": "timestamp"}
NAMES = {
    "postgres": POSTGRES,
    "redshift": POSTGRES,
    "snowflake": SNOWFLAKE,
    "bigquery": BIGQUERY,
    "spark": SPARK,
}


def catalog_name(kind: Any, dialect: str) -> str:
    name: str = NAMES[dialect].get(kind.this.name) or kind.sql(dialect)
    if kind.expressions and kind.this.name in NAMES[dialect]:
        name = f"{name.partition('(')[0]}({','.join(size.name for size in kind.expressions)})"
    return name if dialect in ("snowflake", "bigquery") else name.lower()
