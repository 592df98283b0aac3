"""The command line of tools/lsp_benchmark.py."""

import re
import shlex
import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from harness import environment
from lsp_bench.client import Client, ServerError
from lsp_bench.questions import Question, about_model, preview

Edit = Callable[[str], str]


def parser() -> ArgumentParser:
    root = ArgumentParser(description="Time macroc lsp from an edit to each answer, over stdio.")
    add = root.add_argument
    add("project", type=Path)
    add("model", type=Path, help="the file to preview, relative to the project")
    add("macro_file", type=Path, help="the file of a macro that the model calls")
    add("macro", help="that macro's name")
    add("--edits", type=int, default=300, help="edits of each kind")
    add("--pause", type=float, default=0.1, help="seconds between two edits")
    add("--memory", action="store_true", help="report the live heap as well; needs jcmd")
    add("--command", default=shlex.quote(str(environment.LAUNCHER)), help="how to start macroc")
    return root


def in_model(text: str) -> Edit:
    """Puts a mark on a line before the text, since a plan leaves out a comment after it."""
    return lambda mark: f"{mark}\n{text}"


def in_macro(text: str, name: str) -> Edit:
    """Puts a mark at the start of a macro's output."""
    opening = re.search(rf"macro\s+{re.escape(name)}\s*\(.*?%}}", text, re.DOTALL)
    if not opening:
        raise ServerError(f"the macro file does not define {name}")
    return lambda mark: f"{text[: opening.end()]}{mark}{text[opening.end() :]}"


def time_edits(client: Client, file: Path, edit: Edit, ask: Question, options: Namespace) -> str:
    """From each edit, the first included, until its question is answered."""
    times = []
    for _ in range(options.edits):
        time.sleep(options.pause)
        mark = f"/* edit {client.counter} */"
        started = time.perf_counter()
        client.change(file, edit(mark))
        ask(mark)
        times.append(1000 * (time.perf_counter() - started))
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    heap = f", live heap {live_heap(client):.1f} MB" if options.memory else ""
    return f"p50 {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms, max {max(times):.0f} ms{heap}"


def live_heap(client: Client) -> float:
    command = ["jcmd", str(client.process.pid), "GC.class_histogram"]
    return int(subprocess.check_output(command).split()[-1]) / 1e6


def benchmark(options: Namespace) -> None:
    root = options.project.resolve()
    model, macros = root / options.model, root / options.macro_file
    model_text, macro_text = model.read_text("utf-8"), macros.read_text("utf-8")
    command = shlex.split(options.command)
    # The launcher builds on first use, which is no part of a start.
    subprocess.run([*command, "--version"], check=True, stdout=subprocess.DEVNULL)
    started = time.perf_counter()
    client = Client([*command, "lsp"], root)
    try:
        client.open(model, model_text)
        client.preview(model)
        print(f"first preview: {time.perf_counter() - started:.2f} s after start")
        questions = about_model(client, model, "\n" + model_text, options.macro)
        for title, ask in questions.items():
            cost = time_edits(client, model, in_model(model_text), ask, options)
            print(f"model edits, {title}: {cost}", flush=True)
        client.open(macros, macro_text)
        edit = in_macro(macro_text, options.macro)
        for title, shown in {"preview": model, "preview of their file": macros}.items():
            cost = time_edits(client, macros, edit, preview(client, shown), options)
            print(f"macro edits, {title}: {cost}", flush=True)
    finally:
        client.close()


def main(arguments: list[str]) -> int:
    try:
        benchmark(parser().parse_args(arguments))
    except (ServerError, OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    return 0
