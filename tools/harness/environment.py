"""Virtual environments for the programs that macroc is compared with, outside the checkout."""

import os
import subprocess
import sys
import venv
from pathlib import Path

TOOLS = Path(__file__).resolve().parent.parent
LAUNCHER = TOOLS.parent / "macroc"
CACHE = Path.home() / ".cache" / "macroc"
DBT_CORE_VENV = Path(os.environ.get("MACROC_REFERENCE_VENV", CACHE / "dbt-core"))

DBT_ENVIRONMENT = {
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "DBT_VERSION_CHECK": "false",
    "DO_NOT_TRACK": "1",
    "PYTHONPATH": str(TOOLS),
    "TZ": "UTC",
}


class HarnessError(Exception):
    """A fault that the user can put right."""


def install(folder: Path, *requirements: str | Path) -> Path:
    """The `bin` folder of a virtual environment, which is made first if it has no `dbt`."""
    programs = folder.absolute() / "bin"
    if not (programs / "dbt").exists():
        print(f"Installing into {folder}", file=sys.stderr)
        venv.create(folder, with_pip=True, symlinks=True)
        subprocess.run([programs / "pip", "install", "--quiet", "uv"], check=True)
        # Unlike pip, uv can leave out a dependency.
        uv: list[str | Path] = [programs / "uv", "pip", "install", "--compile-bytecode"]
        overrides = TOOLS / "overrides.txt"
        subprocess.run([*uv, "-p", folder, "--override", overrides, *requirements], check=True)
    return programs


def dbt_core(folder: Path) -> Path:
    """The `bin` folder of an environment with dbt-core and the six adapters."""
    return install(folder, "-r", TOOLS / "requirements.txt")
