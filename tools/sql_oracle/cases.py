"""Records the engines' answers in the case files that the Java tests read."""

import re
from pathlib import Path

from sql_oracle.engines import DuckDb, Postgres
from sql_oracle.schema import CASES

VERDICTS = re.compile(r"([-+?])([-+?]) (.*)")


def record(duck: DuckDb, postgres: Postgres) -> None:
    for path in sorted((CASES / "verdicts").glob("*.txt")):
        rewrite(path, [verdicts(line, duck, postgres) for line in path.read_text().splitlines()])
    path = CASES / "columns.txt"
    lines = []
    for line in path.read_text().splitlines():
        if not line.startswith(" "):
            lines.append(line)
        if line and line[0] not in "# ":
            lines += [f"  {e.dialect}: {' | '.join(e.columns(line))}" for e in (duck, postgres)]
    rewrite(path, lines)


def verdicts(line: str, duck: DuckDb, postgres: Postgres) -> str:
    """The line with a mark for each engine: + accepts, - rejects, ? rejects and macroc does not."""
    if not line or line.startswith("#"):
        return line
    marked = VERDICTS.fullmatch(line)
    *before, sql = marked.groups() if marked else ("-", "-", line)
    marks = (
        "+" if rejection(sql) is None else mark.replace("+", "-")
        for rejection, mark in zip((duck.rejection, postgres.rejection), before, strict=True)
    )
    return f"{''.join(marks)} {sql}"


def rewrite(path: Path, lines: list[str]) -> None:
    path.write_text("".join(line + "\n" for line in lines))
