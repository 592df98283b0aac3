"""DuckDB needs no imitation: dbt gets a real, new database in place of the profile's file."""

from pathlib import Path
from typing import Any

import duckdb

from harness.standin import clock
from harness.standin.description import Description
from harness.standin.recorder import Recorder


def replace_database(description: Description, recorder: Recorder, scratch: Path) -> None:
    # Importing an adapter registers it with dbt, so this waits until a profile names it.
    from dbt.adapters.duckdb.environments.local import DuckDBCursorWrapper, LocalEnvironment

    execute = DuckDBCursorWrapper.execute

    def record_and_execute(cursor: object, sql: str, bindings: object = None) -> Any:
        recorder.sent(sql)
        return execute(cursor, sql, bindings)

    def connect(credentials: Any, *_: object) -> Any:
        path = scratch / f"{credentials.database}.duckdb"
        is_new = not path.exists()
        # With a folder as the repository, no extension is downloaded.
        database = duckdb.connect(path, config={"custom_extension_repository": str(scratch)})
        if is_new:
            clock.share_with(database)
            database.execute(description.setup)
        return database

    DuckDBCursorWrapper.execute = record_and_execute
    LocalEnvironment.initialize_db = staticmethod(connect)
