#!/usr/bin/env python3
"""Run a history file through real dbt and compare macroc with it. See docs/simulate.md."""

import os
import sys

from harness.environment import DBT_CORE_VENV, DBT_ENVIRONMENT, dbt_core

if __name__ == "__main__":
    python = str(dbt_core(DBT_CORE_VENV) / "python")
    os.execve(python, [python, "-m", "history", *sys.argv[1:]], os.environ | DBT_ENVIRONMENT)
