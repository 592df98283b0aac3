"""Records what each adapter sends for the project that tests our materializations."""

import re
import tempfile
from pathlib import Path

from harness.dbt import record
from harness.environment import TOOLS, HarnessError
from harness.recording import SCENARIOS, Request, Run
from harness.sqltext import READ_ONLY, TEMPORARY_NAME, TOKEN, tokens

PLANS = TOOLS.parent / "compiler/src/test/resources/plans"
DIALECTS = ("duckdb", "postgres", "redshift", "snowflake", "bigquery", "spark")
NOW = "2026-01-15T12:00:00Z"
DOLLAR_STRING_OR_TOKEN = re.compile(rf"(\$\w*\$).*?\1|{TOKEN.pattern}", re.DOTALL)
# dbt names an index by a hash of the clock.
INDEX_NAME = re.compile(r'"[0-9a-f]{32}"')


def rerecord(venv: Path, dialect: str) -> None:
    """Rewrites expected/DIALECT.sql: a heading for each node and scenario, then its statements."""
    build = ["build", "--target", dialect, "--threads", "1"]
    first, *later = SCENARIOS
    runs: dict[str, Run] = {}
    # Each later scenario starts from what a first run left, as it does in a plan.
    for scenario, command in zip(later, [build, [*build, "--full-refresh"]], strict=True):
        commands = {first: build, scenario: command}
        request = Request(str(PLANS / "project"), commands, NOW, str(PLANS / "stand-in.yml"))
        with tempfile.TemporaryDirectory() as scratch:
            runs |= record(venv, request, Path(scratch), show_log=False)
    if error := next((run.error for run in runs.values() if run.error), None):
        raise HarnessError(f"dbt fails on {dialect}: {error}")
    nodes = {node for run in runs.values() for node in (*run.statements, *run.failures)}
    sections = []
    for node in sorted(each for each in nodes if "." in each):
        scenarios_by_text: dict[str, list[str]] = {}
        for scenario, run in runs.items():
            scenarios_by_text.setdefault(outcome(run, node), []).append(scenario)
        for text, scenarios in scenarios_by_text.items():
            sections.append(f"-- {node.split('.')[2]}: {' '.join(scenarios)}\n{text}")
    (PLANS / "expected" / f"{dialect}.sql").write_text("\n".join(sections), encoding="utf-8")


def outcome(run: Run, node: str) -> str:
    """The statements that change something, one to a line."""
    if node in run.failures:
        return "fails\n"
    # A zero-row query only asks for columns, even behind a sql_header.
    sent = (sql for sql in run.statements.get(node, []) if "__dbt_sbq" not in sql)
    script = TEMPORARY_NAME.sub("__dbt_tmp", "\n;\n".join(sent))
    statements = [""]
    end = 0
    for match in DOLLAR_STRING_OR_TOKEN.finditer(script):
        if match[0] == ";":
            statements.append("")
        elif tokens(match[0]):
            statements[-1] += " " * (match.start() > end) + INDEX_NAME.sub('"index"', match[0])
            end = match.end()
    writes = (each.strip() for each in statements if each and tokens(each)[0] not in READ_ONLY)
    return "".join(f"{statement};\n" for statement in writes)
