"""The rows of the benchmark, and how each program is run on one."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from bench.measure import Cost, measure
from harness.dbt import stand_in_command
from harness.recording import Request

MACROC, DBT_CORE, DBT_2, DBT_2_PARSE = "macroc", "dbt-core", "dbt 2", "dbt 2 (parse only)"


@dataclass(frozen=True)
class Row:
    """A generated project of so many models, or an existing one on an empty warehouse."""

    title: str
    source: int | Path
    programs: tuple[str, ...]
    select: str | None = None


EVERY_PROGRAM = (MACROC, DBT_CORE, DBT_2, DBT_2_PARSE)
ROWS = {
    "20": Row("20 models", 20, EVERY_PROGRAM),
    "2000": Row("2,000 models", 2_000, EVERY_PROGRAM),
    "one": Row("One model of 2,000", 2_000, (MACROC, DBT_CORE), select="mart_1"),
    "10000": Row("10,000 models", 10_000, (MACROC, DBT_2, DBT_2_PARSE)),
    "20000": Row("20,000 models", 20_000, (MACROC,)),
}


def existing(project: Path) -> Row:
    return Row(f"{project.name}, empty warehouse", project.resolve(), (MACROC, DBT_CORE))


@dataclass(frozen=True)
class Bench:
    commands: dict[str, list[str]]
    generator: Path
    seed: int
    scratch: Path

    def project(self, row: Row) -> Path:
        if isinstance(row.source, Path):
            return row.source
        folder = self.scratch / f"models-{row.source}"
        if not folder.exists():
            size = ["--models", str(row.source), "--seed", str(self.seed)]
            subprocess.run([sys.executable, self.generator, folder, *size], check=True)
        return folder

    def time(self, program: str, row: Row) -> Cost:
        """One cold process, with no earlier target folder but for dbt-core's parse cache."""
        project, target = self.project(row), self.scratch / "target"
        shutil.rmtree(target, ignore_errors=True)
        start, is_existing = self.commands[program], isinstance(row.source, Path)
        paths = ["--profiles-dir", str(project), "--target-path", str(target)]
        selection = ["--select", row.select] if row.select else []
        command = [*start, "parse" if program == DBT_2_PARSE else "compile", *paths, *selection]
        if program == MACROC and is_existing:
            command += ["--warehouse", "empty"]
        elif is_existing:
            request = Request(str(project), {"compile": ["compile"]})
            command = stand_in_command(Path(start[0]).parent, request, target)
        elif program == DBT_CORE and row.select:
            self._keep_parse_cache([*start, "parse", *paths], project, target)
        return measure(command, project, target, nodes_may_fail=is_existing)

    def _keep_parse_cache(self, parse: list[str], project: Path, target: Path) -> None:
        kept = self.scratch / "parsed"
        if kept.exists():
            shutil.copytree(kept, target)
        else:
            measure(parse, project, target, nodes_may_fail=False)
            shutil.copytree(target, kept)
