"""Stops the clock for Python, and for DuckDB, which reads it on its own."""

from datetime import UTC, datetime
from typing import Any

import time_machine

# The keywords current_date, current_timestamp and localtimestamp call these too.
DUCKDB_CLOCKS = {
    "now": "timestamptz",
    "get_current_timestamp": "timestamptz",
    "transaction_timestamp": "timestamptz",
    "current_localtimestamp": "timestamp",
    "current_date": "date",
    "today": "date",
}


def stop(now: str) -> None:
    moment = datetime.fromisoformat(now)
    time_machine.travel(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp(), tick=False).start()


def share_with(database: Any) -> None:
    """If the clock is stopped, hides DuckDB's clock functions behind macros that give its time."""
    if time_machine.escape_hatch.is_travelling():
        now = f"timestamptz '{datetime.now(UTC).isoformat()}'"
        for name, kind in DUCKDB_CLOCKS.items():
            database.execute(f'create macro "{name}"() as cast({now} as {kind})')
