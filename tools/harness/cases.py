"""Records the expectations of our own test projects afresh."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness.dbt import record
from harness.environment import DBT_ENVIRONMENT, TOOLS, HarnessError, dbt_core
from harness.recording import Request, compiled_files
from harness.sqltext import bare

CASES = TOOLS.parent / "compiler/src/test/resources/projects"
JINJA_CASES = TOOLS.parent / "compiler/src/test/resources/jinja/cases"


def rerecord(venv: Path, case: Path, packages: Path | None) -> None:
    """Rewrites CASE/expected/TARGET.json for each target in CASE/case.json."""
    spec = json.loads((case / "case.json").read_bytes())
    with tempfile.TemporaryDirectory() as scratch:
        project, recording = Path(scratch, "project"), Path(scratch, "recording")
        shutil.copytree(case / "project", project)
        for name in spec.get("needs", []):
            if packages is None or not (packages / name).is_dir():
                raise HarnessError(f"{case.name} needs {name}: give its parent with --packages")
            shutil.copytree(packages / name, project / "dbt_packages" / name)
        declare_packages(project)
        for target in spec["targets"]:
            command = [spec.get("command", "compile"), "--target", target, *spec["args"]]
            request = Request(str(project), {"compile": command}, env=spec["env"])
            run = record(venv, request, recording, show_log=False)["compile"]
            if problem := run.error or "\n".join(run.failures.values()):
                raise HarnessError(f"dbt fails on {case.name} for {target}: {problem}")
            files = compiled_files(recording)
            if spec["match"] == "tokens":
                files = {path: bare(sql) for path, sql in files.items()}
            changed = write(case / "expected" / f"{target}.json", files)
            print(f"{case.name}/{target}: {'changed' if changed else 'unchanged'}", flush=True)


def rerecord_jinja(venv: Path) -> None:
    """Rewrites the answer on each line of the language cases."""
    command = [str(dbt_core(venv) / "python"), "-m", "harness.standin.templates"]
    files = sorted(map(str, JINJA_CASES.glob("*.jsonl")))
    subprocess.run([*command, *files], env=os.environ | DBT_ENVIRONMENT, check=True)


def declare_packages(project: Path) -> None:
    """dbt refuses an installed package that nothing lists, so each goes in the lock file."""
    installed = [{"local": str(package)} for package in project.glob("dbt_packages/*")]
    (project / "package-lock.yml").write_text(json.dumps({"packages": installed}))


def write(path: Path, files: dict[str, str]) -> bool:
    """Writes an expectation. True if it was new or said something else."""
    changed = not path.exists() or json.loads(path.read_bytes()) != files
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(files, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    return changed
