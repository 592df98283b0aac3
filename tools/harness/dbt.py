"""Starts dbt behind the stand-in, and keeps its recordings."""

import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from harness.environment import DBT_ENVIRONMENT, HarnessError, dbt_core
from harness.recording import SCENARIOS, Request, Run, load_runs

FINGERPRINT_FILE = "fingerprint"
REQUEST_FILE = "request.json"
NOT_INPUTS = {"target", "logs", ".git"}


def scenario_commands(arguments: list[str]) -> dict[str, list[str]]:
    """Three builds in a row: each later one finds what the one before it made."""
    build = ["build", "--exclude-resource-types", "test unit_test", *arguments]
    return dict(zip(SCENARIOS, [build, build, [*build, "--full-refresh"]], strict=True))


def stand_in_command(programs: Path, request: Request, folder: Path) -> list[str]:
    """Clears any earlier recording from `folder`, and gives the command that makes a new one."""
    request_file = folder.absolute() / REQUEST_FILE
    if request_file.exists() and "commands" in json.loads(request_file.read_bytes()):
        shutil.rmtree(folder)
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise HarnessError(f"{folder} holds files that are not a recording")
    request_file.write_text(json.dumps(asdict(request), indent=1), encoding="utf-8")
    return [str(programs / "python"), "-m", "harness.standin", str(request_file)]


def record(venv: Path, request: Request, folder: Path, *, show_log: bool) -> dict[str, Run]:
    """Runs dbt with `folder` as its target path."""
    done = subprocess.run(
        stand_in_command(dbt_core(venv), request, folder),
        cwd=request.project,
        env=os.environ | request.env | DBT_ENVIRONMENT,
        stdout=None if show_log else subprocess.DEVNULL,
        check=False,
    )
    if done.returncode:
        raise HarnessError(f"the stand-in stopped with exit code {done.returncode}")
    (folder / FINGERPRINT_FILE).write_text(fingerprint(request))
    return load_runs(folder)


def recorded(venv: Path, request: Request, folder: Path) -> dict[str, Run]:
    """The recording in `folder` if it is of the same request and files, or else a new one."""
    stamp = folder / FINGERPRINT_FILE
    if stamp.exists() and stamp.read_text() == fingerprint(request):
        return load_runs(folder)
    return record(venv, request, folder, show_log=False)


def fingerprint(request: Request) -> str:
    digest = hashlib.sha256(json.dumps(asdict(request)).encode())
    described = [Path(request.warehouse)] if request.warehouse else []
    for path in [*described, *input_files(Path(request.project), set())]:
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def input_files(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """A project's files. A local package is a link, and often one to the project's own parent."""
    seen.add(folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.is_file():
            yield path
        elif path.is_dir() and path.name not in NOT_INPUTS and path.resolve() not in seen:
            yield from input_files(path, seen)
