"""Puts the stand-in behind each adapter as dbt loads it."""

import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from dbt.adapters.base.connections import BaseConnectionManager
from dbt.adapters.factory import FACTORY

from harness.standin import embedded
from harness.standin.dbapi import Connection
from harness.standin.description import Description
from harness.standin.recorder import Recorder
from harness.standin.warehouse import Warehouse


def replace_connections(description: Description, recorder: Recorder, scratch: Path) -> None:
    load_plugin = FACTORY.load_plugin

    @cache
    def replace(dialect: str) -> None:
        manager = FACTORY.get_adapter_class_by_name(dialect).ConnectionManager
        if dialect == "duckdb":
            embedded.replace_database(description, recorder, scratch)
        else:
            replace_handle(manager, dialect, description, recorder)

    def load_and_replace(dialect: str) -> Any:
        credentials = load_plugin(dialect)
        replace(dialect)
        return credentials

    FACTORY.load_plugin = load_and_replace
    # The query comment holds versions and names, and is no part of a statement.
    BaseConnectionManager._add_query_comment = lambda _, sql: sql
    # A Spark profile is refused unless its driver can be imported.
    sys.modules["pyspark"] = ModuleType("pyspark")


def replace_handle(
    manager: Any, dialect: str, description: Description, recorder: Recorder
) -> None:
    @cache
    def warehouse(database: str | None) -> Warehouse:
        return Warehouse(dialect, database, description)

    def open_stand_in(connection: Any) -> Any:
        state = warehouse(connection.credentials.database)
        if dialect == "bigquery":
            # Google's library takes seconds to import, so the other dialects go without it.
            from harness.standin.bigquery import Client

            connection.handle = Client(state, recorder)
        else:
            connection.handle = Connection(state, recorder)
        connection.state = "open"
        return connection

    manager.open = staticmethod(open_stand_in)
    manager.data_type_code_to_name = staticmethod(str)
