#!/usr/bin/env python3
"""Time macroc, dbt-core and dbt 2 in turn on the same projects, and print a Markdown table."""

import sys

from bench.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
