#!/usr/bin/env python3
"""Build the release archive for this platform, with the JDK that JAVA_HOME or PATH names."""

import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from release.build import ROOT, build, release_name


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the archive goes")
    parser.add_argument("--unpacked", type=Path, help="fill this new folder, and make no archive")
    options = parser.parse_args()
    if options.unpacked:
        build(options.unpacked.absolute())
        return
    with tempfile.TemporaryDirectory() as scratch:
        name = release_name()
        build(Path(scratch, name))
        print(shutil.make_archive(str(options.out / name), "gztar", scratch, name))


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
