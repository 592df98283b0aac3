"""Runs dbt once for each step of a history, on a copy of the project and a scratch database."""

import csv
import io
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg2
import yaml
from dbt.adapters.factory import FACTORY
from dbt.cli.main import dbtRunner

from harness.dbt import NOT_INPUTS
from harness.environment import HarnessError
from history.tables import Table, Tables

Step = dict[str, Any]


def replay(project: Path, steps: list[Step], port: int | None, *, with_tests: bool) -> list[Tables]:
    with tempfile.TemporaryDirectory() as scratch, scratch_database(Path(scratch), port) as target:
        copy = Path(scratch) / "project"
        copy_project(project, copy, target)
        return [run_step(copy, step, with_tests=with_tests) for step in steps]


@contextmanager
def scratch_database(folder: Path, port: int | None) -> Iterator[dict[str, object]]:
    """A dbt target for an empty database that lasts as long as the context."""
    if port is None:
        yield {"type": "duckdb", "path": str(folder / "analytics.duckdb"), "schema": "dev"}
        return
    server = {"host": "127.0.0.1", "port": port, "user": "postgres", "password": "unused"}
    name = f"macroc_history_{os.getpid()}"
    with closing(psycopg2.connect(**server)) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"create database {name}")
        try:
            yield {"type": "postgres", "dbname": name, "schema": "dev", **server}
        finally:
            connection.cursor().execute(f"drop database {name} with (force)")


def copy_project(project: Path, copy: Path, target: dict[str, object]) -> None:
    """Copies a project, with its local packages installed and a profile of just one target."""
    shutil.copytree(project, copy, ignore=shutil.ignore_patterns(*NOT_INPUTS))
    profile = yaml.safe_load((project / "dbt_project.yml").read_bytes())["profile"]
    profiles = {profile: {"target": "history", "outputs": {"history": target}}}
    (copy / "profiles.yml").write_text(json.dumps(profiles))
    listing = project / "packages.yml"
    for package in yaml.safe_load(listing.read_bytes())["packages"] if listing.exists() else []:
        if "local" in package:
            source = (project / package["local"]).resolve()
            shutil.copytree(source, copy / "dbt_packages" / source.name, dirs_exist_ok=True)


def run_step(project: Path, step: Step, *, with_tests: bool) -> Tables:
    flags = ["--project-dir", str(project), "--profiles-dir", str(project), "--no-write-json"]
    flags += ["--log-level", "none", "--vars", yaml.safe_dump(step.get("vars", {}))]
    manifest = invoke(dbtRunner(), ["parse", *flags])
    with connected() as adapter:
        for given in step.get("given", []):
            adapter.add_query(load_statements(given, manifest))
            adapter.commit_if_has_connection()

    flags += ["--full-refresh"] if step.get("full_refresh") else []
    flags += [] if with_tests else ["--exclude-resource-types", "test unit_test"]
    built = [result.node for result in invoke(dbtRunner(manifest), ["build", *flags])]
    with connected() as adapter:
        return {
            node.name: read_table(adapter, node.relation_name)
            for node in built
            if node.resource_type in ("seed", "model", "snapshot")
        }


def invoke(runner: Any, arguments: list[str]) -> Any:
    outcome = runner.invoke(arguments)
    if not outcome.success:
        failed = (each for each in outcome.result or [] if each.status in ("error", "fail"))
        faults = "\n".join(f"{each.node.name}: {each.message}" for each in failed)
        raise HarnessError(f"dbt {arguments[0]} failed: {outcome.exception or faults}")
    return outcome.result


@contextmanager
def connected() -> Iterator[Any]:
    """The adapter of the last dbt command."""
    (adapter,) = FACTORY.adapters.values()
    with adapter.connection_named("history"):
        yield adapter


def load_statements(given: dict[str, Any], manifest: Any) -> str:
    """A script that replaces a source's table. Its columns' types come from the source's YAML."""
    names = tuple(re.findall(r"""['"]([^'"]+)['"]""", given["input"]))
    source = next((s for s in manifest.sources.values() if (s.source_name, s.name) == names), None)
    if source is None:
        raise HarnessError(f"{given['input']} is not a source of the project")
    table = source.relation_name
    script = f'create schema if not exists "{source.schema}"; drop table if exists {table} cascade;'
    if given.get("format") == "sql":
        return f"{script} create table {table} as {given['rows']}"

    columns = given.get("columns") or list(source.columns)
    if untyped := [
        c for c in columns if c not in source.columns or not source.columns[c].data_type
    ]:
        raise HarnessError(f"{given['input']} declares no data_type for {untyped}")
    definitions = ", ".join(f'"{name}" {source.columns[name].data_type}' for name in columns)
    script += f" create table {table} ({definitions});"
    rows = given["rows"]
    if given.get("format") == "csv":
        rows = [{c: v or None for c, v in row.items()} for row in csv.DictReader(io.StringIO(rows))]
    values = ", ".join(f"({', '.join(literal(row.get(c)) for c in columns)})" for row in rows)
    return f"{script} insert into {table} values {values}" if rows else script


def literal(value: object) -> str:
    return "null" if value is None else "'" + str(value).replace("'", "''") + "'"


def read_table(adapter: Any, relation: str) -> Table:
    _, cursor = adapter.add_query(f"select * from {relation} limit 0")
    columns = [column[0] for column in cursor.description]
    as_text = ", ".join(f'cast("{name}" as text)' for name in columns)
    _, cursor = adapter.add_query(f"select {as_text} from {relation}")
    return {"columns": columns, "rows": [list(row) for row in cursor.fetchall()]}
