#!/usr/bin/env python3
"""Hold `macroc check` against real databases. See docs/check.md."""

import os
import sys

from harness.environment import DBT_CORE_VENV, dbt_core

if __name__ == "__main__":
    python = str(dbt_core(DBT_CORE_VENV) / "python")
    environment = os.environ | {"PYTHONPATH": sys.path[0]}
    os.execve(python, [python, "-m", "sql_oracle", *sys.argv[1:]], environment)
