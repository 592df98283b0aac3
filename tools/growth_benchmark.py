#!/usr/bin/env python3
"""Time macroc's commands on large inputs and on a quarter of each, and print a Markdown table."""

import sys

from growth.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
