"""Runs `macroc check` on queries, as the models of a throwaway project."""

import json
import re
import subprocess
import tempfile
from pathlib import Path

from sql_oracle.schema import TABLES

REF = re.compile(r"\{\{ ref\('(\w+)'\) \}\}")


def compiled(template: str) -> str:
    """The statement that builds a model, as an engine is asked it."""
    return "create table model as " + REF.sub(r"public.\1", template)


def check(command: list[str], dialect: str, templates: list[str]) -> list[list[dict[str, str]]]:
    """The diagnostics of each template."""
    files = {f"models/m{i}.sql": template for i, template in enumerate(templates)}
    found: dict[str, list[dict[str, str]]] = {path: [] for path in files}
    files["dbt_project.yml"] = "name: oracle\n"
    for table, columns in TABLES.items():
        casts = ", ".join(f"cast(null as {kind}) as {name}" for name, kind in columns.items())
        files[f"models/{table}.sql"] = f"select {casts}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "models").mkdir()
        for path, text in files.items():
            Path(folder, path).write_text(text)
        arguments = ["check", "--project-dir", folder, "--dialect", dialect, "--format", "json"]
        done = subprocess.run([*command, *arguments], stdout=subprocess.PIPE, check=False)
    for diagnostic in json.loads(done.stdout)["diagnostics"]:
        found.get(diagnostic["path"], []).append(diagnostic)
    return list(found.values())
