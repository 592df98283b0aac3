"""The command line of tools/histories.py."""

import json
import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

import yaml

from harness.environment import LAUNCHER, HarnessError
from history import random_project
from history.replay import Step, replay
from history.tables import Tables, differences, unmet_expectations


def run(options: Namespace) -> bool:
    """Print the tables that dbt leaves after each step, as `macroc simulate --format json` does."""
    steps = [{"tables": tables} for tables in dbt_tables(options)]
    print(json.dumps({"steps": steps}))
    return True


def verify(options: Namespace) -> bool:
    """Check that dbt leaves each step's `expect`, and that the project's data tests pass."""
    results = zip(steps_of(options), dbt_tables(options, with_tests=True), strict=True)
    return report(unmet_expectations(step.get("expect", {}), tables) for step, tables in results)


def compare(options: Namespace) -> bool:
    """Check that `macroc simulate` leaves the same tables as dbt."""
    arguments = ["simulate", str(history_file(options)), "--project-dir", str(options.project)]
    command = [*shlex.split(options.command), *arguments, "--format", "json"]
    simulated = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    results = zip(dbt_tables(options), simulated["steps"], strict=True)
    return report(differences(tables, step["tables"]) for tables, step in results)


def generate(options: Namespace) -> bool:
    """Write a new project that holds many independent random histories."""
    random_project.write(options.project, options.count, options.seed)
    return True


def history_file(options: Namespace) -> Path:
    path: Path = options.history or options.project / "macro_tests" / "history.yml"
    return path


def steps_of(options: Namespace) -> list[Step]:
    steps: list[Step] = yaml.safe_load(history_file(options).read_bytes())["steps"]
    return steps


def dbt_tables(options: Namespace, *, with_tests: bool = False) -> list[Tables]:
    return replay(options.project, steps_of(options), options.postgres, with_tests=with_tests)


def report(steps: Iterable[dict[str, str | None]]) -> bool:
    """Prints each table's fault, if it has one, and a count."""
    outcomes = [(n, *outcome) for n, step in enumerate(steps, 1) for outcome in step.items()]
    faults = [f"step {n}, {name}: {fault}" for n, name, fault in outcomes if fault]
    print(*faults, f"{len(outcomes) - len(faults)} of {len(outcomes)} tables agree", sep="\n")
    return not faults


def parser() -> ArgumentParser:
    root = ArgumentParser(prog="histories.py", description="Run history files through real dbt.")
    subcommands = root.add_subparsers(required=True, metavar="COMMAND")

    def add(action: Callable[[Namespace], bool]) -> ArgumentParser:
        sub = subcommands.add_parser(action.__name__, help=action.__doc__)
        sub.add_argument("project", type=Path)
        sub.set_defaults(action=action)
        return sub

    running, verifying, comparing, generating = map(add, (run, verify, compare, generate))
    for sub in (running, verifying, comparing):
        sub.add_argument("history", type=Path, nargs="?", help="default: macro_tests/history.yml")
        server = "use a scratch database on the Postgres at this local port, in place of DuckDB"
        sub.add_argument("--postgres", type=int, metavar="PORT", help=server)
    launcher = shlex.quote(str(LAUNCHER))
    comparing.add_argument("--command", default=launcher, help="how to start macroc")
    generating.add_argument("--count", type=int, default=200)
    generating.add_argument("--seed", type=int, default=1)
    return root


def main() -> int:
    options = parser().parse_args()
    try:
        return 0 if options.action(options) else 1
    except (HarnessError, OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


sys.exit(main())
