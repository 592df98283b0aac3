"""Runs the commands of a request file through dbt, and writes the recording beside it."""

import json
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import dbt_common.invocation
from dbt.cli.main import dbtRunner
from dbt.task.compile import CompileTask
from dbt.task.runnable import GraphRunnableTask

from harness.recording import INVOCATION_ID, Request, save_runs
from harness.standin import clock
from harness.standin.adapters import replace_connections
from harness.standin.description import Description
from harness.standin.recorder import Recorder


def refuse_connections(event: str, _arguments: object) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise PermissionError("the reference harness makes no connections")


def carry_on_after_failures(recorder: Recorder) -> None:
    """Notes each failed node, and still tries its children and all the rest."""
    handle_result = GraphRunnableTask._handle_result

    def note(task: object, result: Any) -> None:
        if result.status == "error":
            recorder.run.failures[result.node.unique_id] = str(result.message)
        handle_result(task, result)

    GraphRunnableTask._handle_result = note
    GraphRunnableTask._mark_dependent_errors = lambda *_: None
    CompileTask.raise_on_first_error = lambda _: False


def main(request_file: Path) -> None:
    request = Request(**json.loads(request_file.read_bytes()))
    folder = request_file.parent
    sys.addaudithook(refuse_connections)
    if request.now:
        clock.stop(request.now)
        dbt_common.invocation.uuid = SimpleNamespace(uuid4=lambda: INVOCATION_ID)
    recorder = Recorder()
    carry_on_after_failures(recorder)
    description = Description.read(Path(request.warehouse)) if request.warehouse else Description()
    flags = ["--target-path", str(folder), "--log-path", str(folder), "--log-level-file", "none"]
    runs = {}
    with tempfile.TemporaryDirectory() as scratch:
        replace_connections(description, recorder, Path(scratch))
        for name, command in request.commands.items():
            runs[name] = recorder.start_run()
            result = dbtRunner().invoke([*command, *flags, "--no-partial-parse"])
            if result.exception:
                runs[name].error = str(result.exception)
    (folder / "partial_parse.msgpack").unlink(missing_ok=True)
    save_runs(folder, runs)


main(Path(sys.argv[1]))
