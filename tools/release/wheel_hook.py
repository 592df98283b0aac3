"""Makes the wheel of the release folder. It holds no Python, so none starts when macroc does."""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ReleaseHook(BuildHookInterface):
    def initialize(self, _version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        release = Path(self.scratch.name, "release")
        package = Path(self.root, "tools/package.py")
        subprocess.run([sys.executable, package, "--unpacked", release], check=True)
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{re.sub('[-.]', '_', sysconfig.get_platform())}"
        build_data["shared_scripts"] = {str(release / "bin/macroc"): "macroc"}
        # File by file, since `bypass-selection` would exclude a folder's contents.
        files = (path for path in (release / "lib").rglob("*") if path.is_file())
        build_data["shared_data"] = {str(path): str(path.relative_to(release)) for path in files}

    def finalize(self, _version: str, _build_data: dict[str, Any], _wheel: str) -> None:
        self.scratch.cleanup()
