"""Real databases that say whether they accept a statement."""

import os
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

import duckdb
import psycopg2

from sql_oracle.schema import SCHEMA


class Engine(Protocol):
    dialect: str

    def rejection(self, sql: str) -> str | None:
        """The first line of the engine's error, or None if it accepts. Changes nothing."""


class DuckDb:
    dialect = "duckdb"

    def __init__(self) -> None:
        self.connection = duckdb.connect(config={"enable_external_access": False, "threads": 1})
        self.connection.execute("create schema public; use public;" + SCHEMA)

    def rejection(self, sql: str) -> str | None:
        self.connection.begin()
        try:
            self.connection.execute(sql).fetchall()
        except duckdb.Error as error:
            return str(error).splitlines()[0]
        finally:
            self.connection.rollback()
        return None

    def columns(self, query: str) -> list[str]:
        """Each column of a table that is made from the query, as its name and type."""
        self.connection.execute(f"create or replace temporary table made as {query}")
        return [f"{row[0]} {row[1]}" for row in self.connection.execute("describe made").fetchall()]


class Postgres:
    dialect = "postgres"

    def __init__(self, port: int) -> None:
        self.connection = psycopg2.connect(host="127.0.0.1", port=port, user="postgres")
        self.connection.cursor().execute(SCHEMA + "set statement_timeout = '2s'")
        self.connection.commit()

    def rejection(self, sql: str) -> str | None:
        try:
            self.connection.cursor().execute(sql)
        except psycopg2.Error as error:
            return str(error).splitlines()[0]
        finally:
            self.connection.rollback()
        return None

    def columns(self, query: str) -> list[str]:
        """Each column of a table that is made from the query, as its name and type."""
        cursor = self.connection.cursor()
        try:
            cursor.execute(
                f"create table made as {query} with no data;"
                "select attname || ' ' || format_type(atttypid, atttypmod) from pg_attribute"
                " where attrelid = 'made'::regclass and attnum > 0 order by attnum"
            )
            return [row[0] for row in cursor.fetchall()]
        finally:
            self.connection.rollback()


@contextmanager
def postgres() -> Iterator[Postgres]:
    """A throwaway server from Debian's package, on a free loopback port."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    user = "postgres" if os.geteuid() == 0 else None  # Postgres refuses to run as root
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=postgres", "--no-sync", "--encoding=UTF8")
        options = f"-h 127.0.0.1 -p {port} -k '' -F"
        run("pg_ctl", "start", "--wait", "-l", f"{folder}/log", "-o", options)
        try:
            yield Postgres(port)
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
