"""The command line of tools/growth_benchmark.py."""

import shlex
import shutil
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bench.measure import median_of, run
from bench.report import hardware
from growth.shapes import PROJECT_COMMANDS, SHAPES, Shape
from harness import environment
from harness.environment import HarnessError

COMMANDS = (*PROJECT_COMMANDS, "simulate")


def parser() -> ArgumentParser:
    root = ArgumentParser(description="Time macroc on large inputs, and on a quarter of each.")
    add = root.add_argument
    add("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    add("--runs", type=int, default=3, help="runs of each command at each size")
    add("--command", default=shlex.quote(str(environment.LAUNCHER)), help="how to start macroc")
    return root


def time_shape(shape: Shape, size: int, options: Namespace) -> dict[str, float]:
    """The median wall time of each command, with no earlier target folder."""
    times = {}
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        shape.write(project, size)
        for name in shape.commands:
            command = [*shlex.split(options.command), name, "--dialect", "duckdb"]
            if name == "simulate":
                command.append("history.yml")
            if name == "test":
                run([*command, "--update"], project)
            costs = []
            for _ in range(options.runs):
                shutil.rmtree(project / "target", ignore_errors=True)
                costs.append(run(command, project))
            times[name] = median_of(costs).wall
    return times


def benchmark(options: Namespace) -> None:
    # The launcher builds on first use, which is no part of a run.
    run([*shlex.split(options.command), "--version"], Path.cwd())
    print("| Input | " + " | ".join(f"`{name}`" for name in COMMANDS) + " |")
    print("|---|" + "--:|" * len(COMMANDS))
    for shape in (SHAPES[name] for name in options.shapes):
        small, large = (time_shape(shape, size, options) for size in (shape.size // 4, shape.size))
        cells = (
            f"{large[name]:.2f} ({large[name] / small[name]:.1f}\N{MULTIPLICATION SIGN})"
            if name in large
            else ""
            for name in COMMANDS
        )
        print(f"| {shape.title.format(shape.size)} | {' | '.join(cells)} |", flush=True)
    print(f"\nSeconds, and in brackets the growth from a quarter of the size, on {hardware()}.")


def main(arguments: list[str]) -> int:
    try:
        benchmark(parser().parse_args(arguments))
    except (HarnessError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0
