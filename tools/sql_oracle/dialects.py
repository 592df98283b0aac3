"""Holds the parser and the translator against real engines. See docs/sql-dialects.md.

`record` refreshes the answers of DuckDB, Postgres and Spark in the tests' case files.
`mutate` scores macroc's syntax errors against Spark's parser.
"""

import argparse
import logging
import shlex
import sys
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from decimal import Decimal

import duckdb
import psycopg2

from sql_oracle import project
from sql_oracle.cases import rewrite
from sql_oracle.engines import Postgres, postgres
from sql_oracle.mutations import mutants, valid_queries
from sql_oracle.schema import CASES, ROOT
from sql_oracle.spark import Spark, spark

SYNTAX = CASES.parent / "syntax"
TRANSLATE = CASES.parent / "translate"
POSTGRES_SYNTAX_ERROR = "42601"
WANTED_CATCH_RATE = 0.95

Parser = Callable[[str], bool]


def duckdb_parses(sql: str) -> bool:
    try:
        duckdb.extract_statements(sql)
    except (duckdb.ParserException, duckdb.NotImplementedException):
        return False
    return True


def postgres_parses(server: Postgres, sql: str) -> bool:
    """Postgres parses all of a text before it runs any, and this one fails when it starts to."""
    try:
        server.connection.cursor().execute(f"select 1 / 0; {sql}")
    except psycopg2.Error as error:
        return bool(error.pgcode != POSTGRES_SYNTAX_ERROR)
    finally:
        server.connection.rollback()
    raise AssertionError(f"Postgres ran {sql}")


def with_verdicts(line: str, parsers: dict[int, Parser]) -> str:
    """The case with each engine's mark in its column, except where a ? makes no claim."""
    if not line or line.startswith("#"):
        return line
    marks, sql = line.split(" ", 1)
    text = sql.replace("⏎", "\n")
    recorded = (
        ("+" if parsers[column](text) else "-") if column in parsers and mark != "?" else mark
        for column, mark in enumerate(marks)
    )
    return f"{''.join(recorded)} {sql}"


def cell(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int | float | Decimal):
        return f"{Decimal(str(value)).normalize():f}"
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%d %H:%M:%S")
    return str(value)


def table(names: Iterable[str], rows: Iterable[Sequence[object]]) -> str:
    return " | ".join([", ".join(names), *(", ".join(map(cell, row)) for row in rows)])


def record_translations(server: Postgres, session: Spark) -> None:
    """Answers each `postgres:` and `spark:` line that does not expect a refusal."""
    items = (TRANSLATE / "items.sql").read_text()
    cursor = server.connection.cursor()
    cursor.execute(f"set time zone 'UTC'; create view items as {items}")
    session.session.sql(f"create temporary view items as {items}")

    def answer(dialect: str, query: str) -> str:
        if dialect == "spark":
            frame = session.session.sql(query)
            return table(frame.columns, frame.collect())
        cursor.execute(query)
        return table((column.name for column in cursor.description), cursor.fetchall())

    for path in sorted(TRANSLATE.glob("*.txt")):
        lines, query = path.read_text().splitlines(), ""
        for number, line in enumerate(lines):
            dialect, _, expected = line.strip().partition(":")
            if not line.startswith(" "):
                query = line
            elif dialect in ("postgres", "spark") and not expected.startswith(" !"):
                lines[number] = f"  {dialect}: {answer(dialect, query)}"
        rewrite(path, lines)


def record(session: Spark) -> None:
    with postgres() as server:
        parsers: dict[int, Parser] = {
            0: duckdb_parses,
            1: lambda sql: postgres_parses(server, sql),
            5: session.parses,
        }
        for path in sorted(SYNTAX.glob("*.txt")):
            rewrite(path, [with_verdicts(line, parsers) for line in path.read_text().splitlines()])
        record_translations(server, session)


def score(session: Spark, options: argparse.Namespace) -> bool:
    """Spark parses `select a, from t`, then finds no column `from`: that alarm is not false."""

    def query(template: str) -> str:
        return project.REF.sub(r"\1", template)

    queries = [q for q in valid_queries() if session.rejection(query(q)) is None]
    templates = [mutant.template for mutant in mutants(queries, options.count, options.seed)]
    reports = project.check(shlex.split(options.command), session.dialect, templates)
    rejected = caught = early = false_alarms = 0
    for template, diagnostics in zip(templates, reports, strict=True):
        alarm = any("syntax" in diagnostic["code"] for diagnostic in diagnostics)
        if not session.parses(query(template)):
            rejected += 1
            caught += alarm
            if not alarm and options.verbose:
                print(f"missed\n  {template}")
        elif alarm and session.rejection(query(template)) is not None:
            early += 1
        elif alarm:
            false_alarms += 1
            print(f"FALSE ALARM {diagnostics[0]['message']}\n  {template}")
    print(f"spark: {len(templates)} mutants of {len(queries)} queries")
    print(f"  caught {caught} of the {rejected} that its parser rejects ({caught / rejected:.1%})")
    print(f"  {early} alarms where only its analyzer rejects, and {false_alarms} false alarms")
    return false_alarms == 0 and caught / rejected >= WANTED_CATCH_RATE


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m sql_oracle.dialects", description=__doc__)
    parser.add_argument("action", choices=["record", "mutate"])
    parser.add_argument("--command", default=str(ROOT / "macroc"), help="how to run macroc")
    parser.add_argument("--count", type=int, default=2500, help="the number of mutants")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("-v", "--verbose", action="store_true", help="show the misses too")
    options = parser.parse_args()
    logging.disable()  # PySpark logs each error that it raises
    with spark() as session:
        if options.action == "record":
            record(session)
            return 0
        return 0 if score(session, options) else 1


if __name__ == "__main__":
    sys.exit(main())
