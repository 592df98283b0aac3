"""The cost of one whole process."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from harness.environment import DBT_ENVIRONMENT, HarnessError
from harness.recording import compiled_files

MAXRSS_PER_MIB = 1024 * 1024 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    peak_mib: float
    files: int
    runs: int = 1


def run(command: list[str], folder: Path, *, exit_codes: tuple[int, ...] = (0,)) -> Cost:
    """Runs a command in a folder. A failure is never reported as a time."""
    with tempfile.TemporaryFile() as log:
        # Otherwise this run would pay for writing out what the one before it left in the cache.
        os.sync()
        start = time.perf_counter()
        with subprocess.Popen(
            command, cwd=folder, env=os.environ | DBT_ENVIRONMENT, stdout=log, stderr=log
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) not in exit_codes:
            log.seek(0)
            said = log.read().decode(errors="replace")[-2000:]
            raise HarnessError(f"{shlex.join(command)} failed:\n{said}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MIB, files=0)


def measure(command: list[str], project: Path, target: Path, *, nodes_may_fail: bool) -> Cost:
    """Runs a command that must write a manifest under `target`, and counts its compiled files."""
    cost = run(command, project, exit_codes=(0, 1) if nodes_may_fail else (0,))
    if not any(target.glob("manifest.*")):
        raise HarnessError(f"{shlex.join(command)} failed to write a manifest")
    return replace(cost, files=len(compiled_files(target)))


def median_of(costs: list[Cost]) -> Cost:
    return Cost(
        wall=median(cost.wall for cost in costs),
        cpu=median(cost.cpu for cost in costs),
        peak_mib=median(cost.peak_mib for cost in costs),
        files=min(cost.files for cost in costs),
        runs=len(costs),
    )
