"""The command line of tools/reference.py."""

import hashlib
import shlex
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from harness import cases, dbt, plans
from harness.compare import Verdict, compare_compiled, compare_plans, report
from harness.environment import CACHE, DBT_CORE_VENV, LAUNCHER, HarnessError
from harness.recording import SCENARIOS, Request, Run


def run(options: Namespace) -> bool:
    """Run any dbt command, such as `-- compile -t snowflake`, and record what it sends."""
    if not options.passed:
        raise HarnessError("give dbt's command after --")
    return record_and_tell(options, request_for(options, {options.passed[0]: options.passed}))


def record(options: Namespace) -> bool:
    """Record the statements of a first run, an incremental run and a full refresh."""
    return record_and_tell(options, request_for(options, dbt.scenario_commands(options.passed)))


def compare(options: Namespace) -> bool:
    """Compile with dbt and with macroc on an empty warehouse, and report each difference."""
    request = request_for(options, {"compile": ["compile", *options.passed]})
    folder = recording_folder(options, request)
    reference = finished(dbt.recorded(options.venv, request, folder))["compile"]
    with tempfile.TemporaryDirectory() as scratch:
        target = options.keep or Path(scratch)
        if (target / "compiled").exists():
            raise HarnessError(f"{target} already holds compiled files")
        output = ["--warehouse", "empty", "--target-path", str(target.absolute())]
        subprocess.run([*macroc(options, "compile"), *output], stdout=sys.stderr, check=False)
        outcomes = list(compare_compiled(folder, reference, target))
    return report(outcomes, set(options.show), options.limit)


def compare_plan(options: Namespace) -> bool:
    """Compare `macroc plan` with the statements that dbt sends, in each scenario."""
    request = request_for(options, dbt.scenario_commands(options.passed))
    runs = finished(dbt.recorded(options.venv, request, recording_folder(options, request)))
    plan = macroc(options, "plan")
    outcomes = [
        outcome
        for scenario in options.scenario or SCENARIOS
        for outcome in compare_plans(plan, scenario, runs[scenario], options.node)
    ]
    return report(outcomes, set(options.show), options.limit)


def rerecord(options: Namespace) -> bool:
    """Record the expectations of the project's own test cases afresh."""
    for case in options.cases or sorted(path.parent for path in cases.CASES.glob("*/case.json")):
        cases.rerecord(options.venv, case, options.packages)
    return True


def rerecord_plans(options: Namespace) -> bool:
    """Record afresh what each adapter sends for the project that tests the materializations."""
    for dialect in options.dialect or plans.DIALECTS:
        plans.rerecord(options.venv, dialect)
    return True


def rerecord_jinja(options: Namespace) -> bool:
    """Record the answers of the project's own language cases afresh."""
    cases.rerecord_jinja(options.venv)
    return True


def request_for(options: Namespace, commands: dict[str, list[str]]) -> Request:
    if not (options.project / "dbt_project.yml").is_file():
        raise HarnessError(f"{options.project} has no dbt_project.yml")
    warehouse = str(options.warehouse.resolve()) if options.warehouse else None
    return Request(str(options.project.resolve()), commands, options.now, warehouse)


def recording_folder(options: Namespace, request: Request) -> Path:
    key = hashlib.sha256(repr(request).encode()).hexdigest()[:12]
    folder: Path = options.out or CACHE / "recordings" / f"{Path(request.project).name}-{key}"
    return folder


def record_and_tell(options: Namespace, request: Request) -> bool:
    folder = recording_folder(options, request)
    runs = dbt.record(options.venv, request, folder, show_log=True)
    failures = sum(len(each.failures) for each in runs.values())
    print(f"Recorded in {folder}, with {failures} failed nodes", file=sys.stderr)
    finished(runs)
    return not failures


def finished(runs: dict[str, Run]) -> dict[str, Run]:
    for name, each in runs.items():
        if each.error:
            raise HarnessError(f"dbt stopped in {name}: {each.error}")
    return runs


def macroc(options: Namespace, subcommand: str) -> list[str]:
    now = ["--now", options.now] if options.now else []
    project = ["--project-dir", str(options.project.resolve())]
    return [*shlex.split(options.command), subcommand, *project, *now, *options.passed]


def timestamp(text: str) -> str:
    """Checked here, and kept as written for macroc."""
    datetime.fromisoformat(text)
    return text


def parser() -> ArgumentParser:
    root = ArgumentParser(
        description="Run real dbt with no warehouse, and compare macroc with it.",
        epilog="Arguments after -- go to dbt, and in a comparison to macroc too.",
    )
    subcommands = root.add_subparsers(required=True, metavar="COMMAND")

    def add(action: Callable[[Namespace], bool]) -> ArgumentParser:
        name = action.__name__.replace("_", "-")
        sub = subcommands.add_parser(name, help=action.__doc__, description=action.__doc__)
        sub.add_argument("--venv", type=Path, default=DBT_CORE_VENV, help="where dbt is installed")
        sub.set_defaults(action=action, warehouse=None)
        return sub

    running, recording, comparing, planning = map(add, (run, record, compare, compare_plan))
    for sub in (running, recording, comparing, planning):
        sub.add_argument("project", type=Path)
        sub.add_argument("--out", type=Path, help="the folder of dbt's recording")
        sub.add_argument(
            "--now", type=timestamp, help="fix the clock at this ISO time, and the invocation id"
        )
    for sub in (running, recording, planning):
        sub.add_argument("--warehouse", type=Path, help="a YAML file of relations and answers")
    for sub in (comparing, planning):
        launcher = shlex.quote(str(LAUNCHER))
        sub.add_argument("--command", default=launcher, help="how to start macroc")
        sub.add_argument("--limit", type=int, default=20, help="nodes listed for each verdict")
        verdicts = "also list the nodes that are bytes-equal, tokens-equal or dbt-fails"
        sub.add_argument("--show", type=Verdict, action="append", default=[], help=verdicts)
    comparing.add_argument("--keep", type=Path, help="a new folder for macroc's output")
    planning.add_argument("--scenario", choices=SCENARIOS, action="append")
    planning.add_argument("--node", action="append", default=[], help="compare only this node")
    rerecording = add(rerecord)
    rerecording.add_argument("cases", type=Path, nargs="*", help="case folders (default: all)")
    rerecording.add_argument("--packages", type=Path, help="holds the packages that cases need")
    add(rerecord_jinja)
    add(rerecord_plans).add_argument("--dialect", choices=plans.DIALECTS, action="append")
    return root


def main(arguments: list[str]) -> int:
    split = arguments.index("--") if "--" in arguments else len(arguments)
    options = parser().parse_args(arguments[:split])
    options.passed = arguments[split + 1 :]
    try:
        return 0 if options.action(options) else 1
    except (HarnessError, OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
