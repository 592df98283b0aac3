"""The part of BigQuery's client that the adapter uses, over the stand-in."""

import re
from collections.abc import Iterator
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from google.api_core.exceptions import NotFound
from google.cloud import bigquery
from sqlglot import exp

from harness.standin.description import Answer
from harness.standin.recorder import Recorder
from harness.standin.types import catalog_name
from harness.standin.warehouse import FLAGS, Columns, Relation, Warehouse


class Rows:
    """Worked out only when dbt asks, so a query whose result is not read cannot fail."""

    def __init__(self, warehouse: Warehouse, sql: str) -> None:
        self._warehouse = warehouse
        self._sql = sql

    @cached_property
    def _answer(self) -> Answer:
        if described := self._warehouse.description.answer(self._sql):
            return described
        if "information_schema.object_privileges" in self._sql.lower():
            return Answer({"privilege_type": "STRING", "grantee": "STRING"})
        return self._warehouse.query(self._sql)

    @property
    def schema(self) -> list[Any]:
        return [bigquery.SchemaField(name, kind) for name, kind in self._answer.columns.items()]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (dict(zip(self._answer.columns, row, strict=True)) for row in self._answer.rows)


class Job:
    state = "DONE"
    statement_type = "SCRIPT"
    total_bytes_processed = total_bytes_billed = slot_millis = 0
    location = job_id = project = error_result = None

    def __init__(self, rows: Rows | None = None) -> None:
        self.destination = rows

    def result(self, **_: object) -> object:
        return self.destination or self


class Client:
    def __init__(self, warehouse: Warehouse, recorder: Recorder) -> None:
        self._warehouse = warehouse
        self._recorder = recorder

    def query(self, query: str, **_: object) -> Job:
        self._recorder.sent(query)
        self._warehouse.apply(query)
        return Job(Rows(self._warehouse, query))

    def list_datasets(self, **_: object) -> list[Any]:
        return [SimpleNamespace(dataset_id=schema) for schema in self._warehouse.schemas()]

    def get_dataset(self, _reference: object) -> Any:
        return SimpleNamespace(location="US")

    def list_tables(self, dataset: Any, **_: object) -> Iterator[Any]:
        relations = self._warehouse.relations_in(dataset.project, dataset.dataset_id)
        if not relations:
            raise NotFound(f"Dataset {dataset.dataset_id}")
        yield from map(as_table, relations)

    def list_routines(self, _dataset: object) -> list[Any]:
        return []

    def get_routine(self, reference: object) -> None:
        raise NotFound(f"Routine {reference}")

    def get_table(self, reference: Any) -> Any:
        if isinstance(reference, Rows):
            return reference
        relation = self._warehouse.find(name_of(reference))
        if relation is None:
            raise NotFound(f"Table {reference}")
        table = as_table(relation)
        table.schema = fields(relation.known_columns())
        return table

    def update_table(self, table: Any, changed: list[str]) -> None:
        self._recorder.called(f"update the {' and '.join(changed)} of {name_of(table)}")
        if "schema" in changed:
            self._warehouse.get(name_of(table)).columns = columns_of(table.schema)

    def delete_table(self, reference: Any, **_: object) -> None:
        self._recorder.called(f"delete {name_of(reference)}")
        self._warehouse.drop(name_of(reference))

    def copy_table(self, sources: Any, destination: Any, **_: object) -> Job:
        for source in sources if isinstance(sources, list) else [sources]:
            self._recorder.called(f"copy {name_of(source)} to {name_of(destination)}")
            # A name with a dollar sign is one partition of a table that exists.
            if "$" not in destination.table_id:
                copied = self._warehouse.get(name_of(source))
                self._warehouse.put(name_of(destination), "table", copied.options, copied.columns)
        return Job()

    def load_table_from_file(self, _file: object, table: Any, job_config: Any, **_: object) -> Job:
        self._recorder.called(f"load {name_of(table)}")
        self._warehouse.put(name_of(table), "table", "", columns_of(job_config.schema))
        return Job()

    def close(self) -> None:
        """There is nothing to release."""


def name_of(table: Any) -> str:
    return f"`{table.project}`.`{table.dataset_id}`.`{table.table_id}`"


def fields(columns: Columns) -> list[Any]:
    return [field(name, kind) for name, kind in columns.items()]


def field(name: str, kind: Any, mode: str = "NULLABLE") -> Any:
    if kind.is_type("array") and kind.expressions:
        return field(name, kind.expressions[0], "REPEATED")
    if kind.is_type("struct"):
        members = fields({member.name: member.kind for member in kind.expressions})
        return bigquery.SchemaField(name, "RECORD", mode, fields=members)
    return bigquery.SchemaField(name, catalog_name(kind, "bigquery").partition("(")[0], mode)


def columns_of(schema: list[Any]) -> Columns:
    return {each.name: exp.DataType.build(type_of(each), "bigquery") for each in schema}


def type_of(column: Any) -> str:
    members = ", ".join(f"`{member.name}` {type_of(member)}" for member in column.fields)
    kind = f"STRUCT<{members}>" if members else re.sub("^FLOAT$", "FLOAT64", column.field_type)
    return f"ARRAY<{kind}>" if column.mode == "REPEATED" else kind


def as_table(relation: Relation) -> Any:
    """A table with its partitioning and clustering, which decide whether dbt can replace it."""
    database, schema, name = relation.name
    identity = {"projectId": database, "datasetId": schema, "tableId": name}
    resource: dict[str, Any] = {"tableReference": identity, "type": relation.kind.upper()}
    options = " ".join(relation.options.replace("`", "").split())
    by_range = r"partition by range_bucket\( ?(\w+), generate_array\((-?\d+), (-?\d+), (\d+)"
    by_time = r"partition by (?:\w+\()?(\w+)(?:, (\w+))?"
    if match := re.search(by_range, options, FLAGS):
        bounds = {"start": match[2], "end": match[3], "interval": match[4]}
        resource["rangePartitioning"] = {"field": match[1], "range": bounds}
    elif match := re.search(by_time, options, FLAGS):
        resource["timePartitioning"] = {"field": match[1], "type": (match[2] or "day").upper()}
    if match := re.search(r"cluster by (\w+(?: ?, ?\w+)*)", options, FLAGS):
        resource["clustering"] = {"fields": re.findall(r"\w+", match[1])}
    return bigquery.Table.from_api_repr(resource)
