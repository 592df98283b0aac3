"""Real dbt behind the stand-in. These tests need the reference environment."""

from pathlib import Path

import pytest

from harness.dbt import record, scenario_commands
from harness.environment import DBT_CORE_VENV
from harness.recording import Request, compiled_files, script
from harness.sqltext import tokens

PROJECT = Path(__file__).parent / "project"

pytestmark = pytest.mark.skipif(not DBT_CORE_VENV.exists(), reason="dbt is not installed")


@pytest.mark.parametrize(
    ("dialect", "schema_change"),
    [
        ("duckdb", 'add column "pay" double'),
        ("postgres", 'add column "pay" double precision'),
        ("redshift", 'add column "pay" double precision'),
        ("snowflake", 'add column "PAY" float'),
        ("bigquery", "insert (`id`, `pay`)"),
        ("spark", "add columns `pay` double"),
    ],
)
def test_a_second_run_finds_what_the_first_made(
    dialect: str, schema_change: str, tmp_path: Path
) -> None:
    request = Request(str(PROJECT), scenario_commands(["--target", dialect]))
    runs = record(DBT_CORE_VENV, request, tmp_path, show_log=False)
    assert [list(run.failures) for run in runs.values()] == [["model.shop.broken"]] * 3
    sent = tokens(script(runs["incremental"].statements["model.shop.growing"]))
    assert " ".join(tokens(schema_change)) in " ".join(sent)


@pytest.mark.parametrize("dialect", ["duckdb", "postgres"])
def test_queries_read_the_fixed_clock(dialect: str, tmp_path: Path) -> None:
    command = ["compile", "--target", dialect, "--select", "today"]
    request = Request(str(PROJECT), {"compile": command}, now="2001-02-03T04:05:06Z")
    record(DBT_CORE_VENV, request, tmp_path, show_log=False)
    assert compiled_files(tmp_path) == {"shop/models/today.sql": "select '2001-02-03' as today"}
