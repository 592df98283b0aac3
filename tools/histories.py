#!/usr/bin/env python3
"""Run a history file through real dbt and compare macroc with it. See docs/simulate.md."""

import os
import sys

from harness.environment import DBT_CORE_VENV, NO_TELEMETRY, TOOLS, dbt_core

if __name__ == "__main__":
    python = str(dbt_core(DBT_CORE_VENV) / "python")
    environment = os.environ | NO_TELEMETRY | {"PYTHONPATH": str(TOOLS), "TZ": "UTC"}
    os.execve(python, [python, "-m", "history", *sys.argv[1:]], environment)
