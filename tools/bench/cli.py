"""The command line of tools/benchmark.py."""

import shlex
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bench import report
from bench.measure import Cost, median_of
from bench.work import DBT_2, DBT_2_PARSE, DBT_CORE, MACROC, ROWS, Bench, Row, existing
from harness import environment
from harness.environment import HarnessError

PEERS = {"dbt-core": DBT_CORE, "dbt2": DBT_2, "dbt2-parse": DBT_2_PARSE}


def parser() -> ArgumentParser:
    root = ArgumentParser(description="Time macroc and dbt in turn on the same projects.")
    add = root.add_argument
    add("generator", type=Path, help="a script that takes DIR --models N --seed N")
    add("--seed", type=int, default=1)
    add("--rows", nargs="*", choices=ROWS, default=list(ROWS), help="generated projects to time")
    add("--project", type=Path, action="append", default=[], help="also time this project")
    add("--peers", nargs="*", choices=PEERS, default=["dbt-core", "dbt2"])
    add("--runs", type=int, default=5, help="runs of macroc for each row")
    add("--peer-runs", type=int, default=3, help="runs of each peer for each row")
    add("--command", default=shlex.quote(str(environment.LAUNCHER)), help="how to start macroc")
    add("--venv", type=Path, default=environment.DBT_CORE_VENV, help="where dbt-core is installed")
    add("--dbt2", default="dbt-oss", help="the release of dbt 2 to install, as pip names it")
    add("--dbt2-venv", type=Path, default=environment.CACHE / "dbt2")
    add("--save", type=Path, help="write the results as JSON, after each row")
    add("--reuse", type=Path, help="take the peers' results from a file that --save wrote")
    return root


def programs(options: Namespace) -> dict[str, list[str]]:
    """How to start each program. One that cannot be installed is named and left out."""
    executable, *arguments = shlex.split(options.command)
    ours = str(Path(executable).absolute()) if "/" in executable else executable
    commands = {MACROC: [ours, *arguments]}
    for peer in (PEERS[name] for name in options.peers):
        try:
            if peer == DBT_CORE:
                folder = environment.dbt_core(options.venv)
            else:
                folder = environment.install(options.dbt2_venv, options.dbt2)
            commands[peer] = [str(folder / "dbt")]
        except subprocess.CalledProcessError:
            print(f"{peer} could not be installed, so it was not timed.\n")
    return commands


def time_row(bench: Bench, row: Row, runs: dict[str, int]) -> dict[str, Cost]:
    """The programs take turns, so that a slow spell of the machine falls on all of them."""
    costs: dict[str, list[Cost]] = {program: [] for program in runs}
    for turn in range(max(runs.values())):
        for program in (program for program in runs if turn < runs[program]):
            costs[program].append(bench.time(program, row))
            print(f"{row.title}, {program}: {costs[program][-1].wall:.2f} s", file=sys.stderr)
    return {program: median_of(each) for program, each in costs.items()}


def benchmark(options: Namespace, scratch: Path) -> None:
    bench = Bench(programs(options), options.generator, options.seed, scratch)
    reused = report.load_peers(options.reuse) if options.reuse else {}
    # The launcher builds on first use, which is no part of a run.
    bench.time(MACROC, ROWS["20"])
    results: report.Results = {}
    for row in [*(ROWS[name] for name in options.rows), *map(existing, options.project)]:
        earlier = reused.get(row.title, {})
        runs = {
            program: options.runs if program == MACROC else options.peer_runs
            for program in bench.commands
            if program in row.programs and program not in earlier
        }
        results[row.title] = time_row(bench, row, runs) | earlier
        if options.save:
            report.save(options.save, reused | results)
    print(f"{report.table(results, reused)}\n\nMedians of whole processes on {report.hardware()}.")


def main(arguments: list[str]) -> int:
    options = parser().parse_args(arguments)
    try:
        if min(options.runs, options.peer_runs) < 1:
            raise HarnessError("--runs and --peer-runs must be at least 1")
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(options, Path(scratch))
    except (HarnessError, OSError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0
