"""Answers the queries with which adapters list schemas, relations, columns and grants."""

import re
from collections.abc import Callable

from dbt_common.exceptions import DbtDatabaseError
from sqlglot import exp

from harness.standin.description import Answer
from harness.standin.types import catalog_name
from harness.standin.warehouse import NAME, Relation, Warehouse

FLAGS = re.IGNORECASE | re.DOTALL
DESCRIBE = rf"^\s*describe (?:table|extended) ({NAME})"
NOT_FOUND = {
    "snowflake": "Table {} does not exist or not authorized.",
    "spark": "Table or view not found: {}",
}


def require_described_relation(warehouse: Warehouse, sql: str) -> None:
    """The adapters know a missing relation by the words of the warehouse's error."""
    if (match := re.search(DESCRIBE, sql, FLAGS)) and not warehouse.find(match[1]):
        raise DbtDatabaseError(NOT_FOUND[warehouse.dialect].format(match[1]))


def table(header: str, rows: list[list[object]]) -> Answer:
    return Answer(dict.fromkeys(header.split(), "text"), rows)


def schemas(warehouse: Warehouse, _match: re.Match[str]) -> Answer:
    return table("name", [[schema] for schema in warehouse.schemas()])


def schema_count(warehouse: Warehouse, match: re.Match[str]) -> Answer:
    return table("count", [[sum(each.lower() == match[1].lower() for each in warehouse.schemas())]])


def postgres_relations(warehouse: Warehouse, match: re.Match[str]) -> Answer:
    found = warehouse.relations_in(None, match[1])
    rows: list[list[object]] = [
        [r.name.database, r.name.table, r.name.schema, r.kind] for r in found
    ]
    return table("database name schema type", rows)


def postgres_columns(warehouse: Warehouse, match: re.Match[str]) -> Answer:
    schema = re.search(r"table_schema = '([^']*)'", match.string)
    relation = warehouse.find(f'"{schema[1]}"."{match[1]}"' if schema else f'"{match[1]}"')
    rows: list[list[object]] = []
    for name, kind in (relation.known_columns() if relation else {}).items():
        sizes = [int(size.name) for size in kind.expressions if size.name.isdigit()]
        length = sizes[0] if sizes and kind.is_type(*exp.DataType.TEXT_TYPES) else None
        precision, scale = [*sizes, 0][:2] if sizes and not length else (None, None)
        rows.append(
            [name, catalog_name(kind, "postgres").partition("(")[0], length, precision, scale]
        )
    header = "column_name data_type character_maximum_length numeric_precision numeric_scale"
    return table(header, rows)


def snowflake_relations(warehouse: Warehouse, match: re.Match[str]) -> Answer:
    def row(relation: Relation) -> list[object]:
        is_dynamic = relation.kind == "dynamic_table"
        kind = "TABLE" if is_dynamic else relation.kind.upper()
        return [*relation.name, kind, "Y" if is_dynamic else "N", "N"]

    schema = warehouse.name(f"{match[1]}.any")
    rows = [row(each) for each in warehouse.relations_in(schema.database, schema.schema)]
    return table("database_name schema_name name kind is_dynamic is_iceberg", rows)


def spark_relations(warehouse: Warehouse, match: re.Match[str]) -> Answer:
    def information(relation: Relation) -> str:
        provider = re.search(r"\busing\s+(\w+)", relation.options, FLAGS)
        return f"Type: {relation.kind.upper()}\nProvider: {provider[1] if provider else 'hive'}\n"

    found = warehouse.relations_in(None, match[1].strip("`"))
    rows: list[list[object]] = [[r.name.schema, r.name.table, False, information(r)] for r in found]
    return table("namespace tableName isTemporary information", rows)


def described_columns(warehouse: Warehouse, match: re.Match[str]) -> Answer:
    columns = warehouse.get(match[1]).known_columns().items()
    rows: list[list[object]] = [
        [name, catalog_name(kind, warehouse.dialect)] for name, kind in columns
    ]
    return table("col_name data_type" if warehouse.dialect == "spark" else "name type", rows)


def no_rows(header: str) -> Callable[[Warehouse, re.Match[str]], Answer]:
    return lambda _warehouse, _match: table(header, [])


QUESTIONS: dict[str, Callable[[Warehouse, re.Match[str]], Answer]] = {
    r"select distinct nspname from|^\s*show (?:terse schemas|databases)": schemas,
    r"select count\(\*\)\s+from \S*(?:pg_namespace|schemata)\s.*?'([^']*)'": schema_count,
    r"from (?:pg_tables|information_schema.tables)\s+where \w*schema\w* ilike '([^']*)'": (
        postgres_relations
    ),
    r"numeric_scale\s+from \S*information_schema.\"?columns.*?table_name = '([^']*)'": (
        postgres_columns
    ),
    rf"^\s*show objects in (?:schema )?({NAME})": snowflake_relations,
    rf"^\s*show table extended in ({NAME})": spark_relations,
    DESCRIBE: described_columns,
    r"^\s*show user functions": no_rows("catalog_name schema_name name is_builtin"),
    r"^\s*show ": no_rows("name"),
    r"\b(?:pg_depend|pg_index|pg_user|pg_proc|role_table_grants)\b": no_rows("name"),
}


def answer(warehouse: Warehouse, sql: str) -> Answer | None:
    for pattern, respond in QUESTIONS.items():
        if match := re.search(pattern, sql, FLAGS):
            return respond(warehouse, match)
    return None
