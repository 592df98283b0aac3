"""A DB-API connection to the stand-in, for Postgres, Redshift, Snowflake and Spark."""

from typing import Any

from harness.standin import catalog
from harness.standin.description import Answer
from harness.standin.recorder import Recorder
from harness.standin.warehouse import Warehouse


class Cursor:
    # What the adapters read to describe a result.
    rowcount = 0
    statusmessage = "OK"
    sqlstate = None
    sfqid = None

    def __init__(self, warehouse: Warehouse, recorder: Recorder) -> None:
        self._warehouse = warehouse
        self._recorder = recorder
        self._sql = ""

    def execute(self, sql: str, _bindings: object = None) -> None:
        self._recorder.sent(sql)
        self._sql = sql
        self._warehouse.apply(sql)
        catalog.require_described_relation(self._warehouse, sql)

    @property
    def description(self) -> list[tuple[str, str]]:
        return list(self._answer().columns.items())

    def fetchall(self) -> list[list[Any]]:
        return self._answer().rows

    def fetchmany(self, size: int) -> list[list[Any]]:
        return self.fetchall()[:size]

    def _answer(self) -> Answer:
        """Worked out only when dbt asks, so a query whose result is not read cannot fail."""
        return (
            self._warehouse.description.answer(self._sql)
            or catalog.answer(self._warehouse, self._sql)
            or self._warehouse.query(self._sql)
        )


class Connection:
    def __init__(self, warehouse: Warehouse, recorder: Recorder) -> None:
        self._warehouse = warehouse
        self._recorder = recorder

    def cursor(self) -> Cursor:
        return Cursor(self._warehouse, self._recorder)

    def rollback(self) -> None:
        """The stand-in has no transactions."""

    def close(self) -> None:
        """There is nothing to release."""
