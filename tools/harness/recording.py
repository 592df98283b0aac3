"""What the harness asks of dbt, and what dbt did. Both cross a process boundary as JSON."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

SCENARIOS = ("first-run", "incremental", "full-refresh")
INVOCATION_ID = "00000000-0000-4000-8000-000000000000"
RECORDING_FILE = "recording.json"


@dataclass(frozen=True)
class Request:
    """One or more dbt command lines, run in turn on one warehouse."""

    project: str
    commands: dict[str, list[str]]
    now: str | None = None
    warehouse: str | None = None
    env: dict[str, str] = field(default_factory=dict)


@dataclass
class Run:
    """What one dbt command did, by the unique id of each node."""

    error: str | None = None
    failures: dict[str, str] = field(default_factory=dict)
    statements: dict[str, list[str]] = field(default_factory=dict)


def save_runs(folder: Path, runs: dict[str, Run]) -> None:
    """Writes the runs as JSON, and each node's statements as RUN/NODE.sql for reading."""
    for name, run in runs.items():
        (folder / name).mkdir(exist_ok=True)
        for node, statements in run.statements.items():
            # A generic test's id can be longer than a file's name may be. It ends in a hash.
            stem = node if len(node) < 200 else f"{node[:180]}..{node[-10:]}"
            (folder / name / f"{stem}.sql").write_text(script(statements), encoding="utf-8")
    text = json.dumps({name: asdict(run) for name, run in runs.items()}, indent=1)
    (folder / RECORDING_FILE).write_text(text, encoding="utf-8")


def load_runs(folder: Path) -> dict[str, Run]:
    runs = json.loads((folder / RECORDING_FILE).read_bytes())
    return {name: Run(**run) for name, run in runs.items()}


def script(statements: list[str]) -> str:
    """Statements as one text. The semicolon has its own line, since one may end in a comment."""
    return "".join(f"{sql.strip()}\n;\n\n" for sql in statements)


def compiled_files(target: Path) -> dict[str, str]:
    """The text of each file under a target folder's `compiled`, with its line ends as written."""
    root = target / "compiled"
    files = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes().decode() for path in files}
