#!/usr/bin/env python3
"""Compare macroc with dbt's Jinja2 on generated templates. See docs/jinja-library.md."""

import os
import sys

from harness.environment import DBT_CORE_VENV, DBT_ENVIRONMENT, dbt_core

if __name__ == "__main__":
    python = str(dbt_core(DBT_CORE_VENV) / "python")
    os.execve(python, [python, "-m", "jinja_fuzz", *sys.argv[1:]], os.environ | DBT_ENVIRONMENT)
