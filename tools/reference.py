#!/usr/bin/env python3
"""Run real dbt with no warehouse and compare macroc with it. See docs/reference-harness.md."""

import sys

from harness.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
