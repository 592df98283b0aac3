"""Compiles generated models with macroc, in one project, and with dbt's Jinja2, and compares."""

import json
import re
import resource
import shlex
import signal
import subprocess
import sys
import warnings
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from jinja2 import nodes

from harness.standin.templates import answer, rerecord
from jinja_fuzz.generator import Case, Grammar

LAUNCHER = Path(__file__).parents[2] / "macroc"
ORACLE_MEMORY = 2**30
ORACLE_SECONDS = 3
MEMORY_ADDRESS = re.compile(r" at 0x[0-9a-f]{8}", re.IGNORECASE)


def limit_python() -> None:
    """Makes a template that never ends, or asks for gigabytes, fail as it does in macroc."""

    def give_up(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, give_up)
    resource.setrlimit(resource.RLIMIT_AS, (ORACLE_MEMORY, ORACLE_MEMORY))


def with_jinja2(case: Case) -> str | None:
    """The text, or None if the model fails in either of dbt's two phases."""
    signal.setitimer(signal.ITIMER_VIRTUAL, ORACLE_SECONDS, ORACLE_SECONDS)
    source = {"template": case.template, "macros": case.macros}
    if "error" in answer(source | {"mode": "parse"}):
        return None
    return answer(source).get("expected")


def with_macroc(cases: list[Case], command: str) -> dict[str, str]:
    """The text of each model that compiles."""
    with TemporaryDirectory() as folder:
        project = Path(folder)
        (project / "dbt_project.yml").write_text("name: fuzz\nprofile: fuzz\n")
        (project / "models").mkdir()
        (project / "macros").mkdir()
        for case in cases:
            (project / "models" / f"{case.name}.sql").write_bytes(case.template.encode())
            if case.macros:
                (project / "macros" / f"{case.name}.sql").write_bytes(case.macros.encode())
        arguments = ["compile", "--project-dir", folder, "--dialect", "duckdb", "--no-write-json"]
        # The report has every text, whereas an empty one gets no file.
        line = [*shlex.split(command), *arguments, "--format", "json"]
        run = subprocess.run(line, capture_output=True, encoding="utf-8")
        if run.returncode > 1:
            sys.exit(f"macroc broke down:\n{run.stderr[-2000:]}")
        report = json.loads(run.stdout)
        for crash in (each for each in report["diagnostics"] if each["code"] == "internal"):
            sys.exit(f"macroc broke down:\n{crash}")
        return {node["name"]: node["sql"] for node in report["nodes"] if not node["failed"]}


def judge(case: Case, ours: str | None) -> str:
    theirs = with_jinja2(case)
    if theirs == ours:
        return "both refuse" if ours is None else "same text"
    if theirs and ours is not None and MEMORY_ADDRESS.search(theirs):
        return "not compared, as Python prints a memory address"
    with patch.object(nodes.Slice, "as_const", side_effect=nodes.Impossible):
        if with_jinja2(case) == ours:
            return "known: Jinja2 folds a faulty slice of constants to undefined; macroc refuses it"
    print(f"{case.name}: {case.macros}{case.template}\n  Jinja2: {theirs!r}\n  macroc: {ours!r}")
    return "DIFFERENT"


def save(cases: list[Case], file: Path) -> None:
    records = [{"id": c.name, "macros": c.macros, "template": c.template} for c in cases]
    file.write_text("".join(json.dumps(record) + "\n" for record in records))
    rerecord(file)


def main() -> int:
    parser = ArgumentParser(prog="fuzz_jinja.py", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--rule", default="model", help="the grammar's rule to start from")
    parser.add_argument("--command", default=str(LAUNCHER), help="how to run macroc")
    parser.add_argument("--save", type=Path, help="also write the cases as a file of test data")
    options = parser.parse_args()
    warnings.simplefilter("ignore")

    grammar = Grammar()
    cases = [grammar.case(options.seed, number, options.rule) for number in range(options.cases)]
    compiled = with_macroc(cases, options.command)
    limit_python()
    verdicts = Counter(judge(case, compiled.get(case.name)) for case in cases)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    if options.save:
        save(cases, options.save)
    for verdict, count in verdicts.most_common():
        print(f"{count:7,} {verdict}")
    return 1 if verdicts["DIFFERENT"] else 0


if __name__ == "__main__":
    sys.exit(main())
