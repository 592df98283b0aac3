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


class Engine(Protocol):
    def rejection(self, sql: str) -> str | None:
        """The first line of the engine's error, or None if it accepts. Changes nothing."""


class DuckDb:
    def __init__(self, schema: str) -> None:
        self.connection = duckdb.connect(config={"enable_external_access": False, "threads": 1})
        self.connection.execute(schema)

    def rejection(self, sql: str) -> str | None:
        self.connection.begin()
        try:
            self.connection.execute(sql)
        except duckdb.Error as error:
            return str(error).splitlines()[0]
        finally:
            self.connection.rollback()
        return None


class Postgres:
    def __init__(self, port: int, schema: str) -> None:
        self.connection = psycopg2.connect(host="127.0.0.1", port=port, user="postgres")
        self.connection.cursor().execute(schema + "set statement_timeout = '2s'")
        self.connection.commit()

    def rejection(self, sql: str) -> str | None:
        try:
            self.connection.cursor().execute(sql)
        except psycopg2.Error as error:
            return str(error).splitlines()[0]
        finally:
            self.connection.rollback()
        return None


@contextmanager
def postgres(schema: str) -> Iterator[Postgres]:
    """A throwaway server from Debian's package, on a free loopback port."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin"))
    user = "postgres" if os.geteuid() == 0 else None  # Postgres refuses to run as root
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=postgres", "--no-sync", "--encoding=UTF8")
        options = f"-h 127.0.0.1 -p {port} -k '' -F"
        run("pg_ctl", "start", "--wait", "-l", f"{folder}/log", "-o", options)
        try:
            yield Postgres(port, schema)
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
