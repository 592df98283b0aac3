"""Merges a jar and its libraries into one folder of classes."""

import re
from pathlib import Path
from zipfile import ZipFile

LICENCE = re.compile(r"(.*/)?[^/]*(LICEN[CS]E|NOTICE|COPYING)[^/]*(?<!\.class)")


def class_path(jar: Path) -> list[Path]:
    """The jar, then those that its manifest names. Old builds may have left others."""
    with ZipFile(jar) as archive:
        manifest = archive.read("META-INF/MANIFEST.MF").decode().replace("\r\n ", "")
    return [
        jar,
        *(jar.parent / name for name in re.findall("Class-Path:(.*)", manifest)[0].split()),
    ]


def unpack(jar: Path, classes: Path, licences: Path) -> None:
    """Leaves out what describes the jar itself, which would be wrong for the merged module."""
    with ZipFile(jar) as archive:
        for name in (entry.filename for entry in archive.infolist() if not entry.is_dir()):
            if LICENCE.fullmatch(name):
                archive.extract(name, licences)
            elif not name.startswith("META-INF/") and name != "module-info.class":
                archive.extract(name, classes)
