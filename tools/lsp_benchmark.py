#!/usr/bin/env python3
"""Time macroc lsp from its start to a preview, and from an edit to each answer."""

import sys

from lsp_bench.cli import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
