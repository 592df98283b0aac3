"""The steps from source to a folder that holds bin/macroc and lib/macroc."""

import os
import platform
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from release.jars import class_path, unpack

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
JAR = ROOT / "compiler/target/macroc.jar"
JVM_OPTIONS = ROOT / "compiler/jvm.options"
REHEARSED_PROJECT = ROOT / "fixtures/scd2-snapshots"
MODULE = "dev.macroc"
MAIN = f"{MODULE}/dev.macroc.cli.Main"
REHEARSAL = f"{MODULE}/dev.macroc.cli.Rehearsal"
FIRST_JAVA_WITH_AOT_CACHE = 25
RELEASE_OPTIONS = f"""
# Recent Java warns on stderr when DuckDB loads its library, and when Guava uses Unsafe.
--enable-native-access={MODULE}
-Dsun.misc.unsafe.memory.access=allow
"""


def release_name() -> str:
    version = ElementTree.parse(ROOT / "pom.xml").findtext("{*}version")
    return f"macroc-{version}-{platform.system().lower()}-{platform.machine()}"


def build(release: Path) -> None:
    runtime = release / "lib/macroc"
    run(
        "mvn",
        "--batch-mode",
        "--quiet",
        "-Dstyle.color=never",
        "-Dmaven.test.skip",
        "--file",
        ROOT / "compiler",
        "clean",
        "package",
    )
    with tempfile.TemporaryDirectory() as scratch:
        link(runtime, Path(scratch))
        (runtime / JVM_OPTIONS.name).write_text(JVM_OPTIONS.read_text() + RELEASE_OPTIONS)
        option, archive = archive_classes(runtime, Path(scratch))
    launcher = release / "bin/macroc"
    launcher.parent.mkdir()
    class_data = f'{option}="$runtime/{archive.name}"'
    launcher.write_text((HERE / "macroc.sh").read_text().replace("@CLASS_DATA@", class_data))
    launcher.chmod(0o755)


def link(runtime: Path, scratch: Path) -> None:
    """Links macroc itself into the image.

    The JVM drops a class-data archive once a jar on its class path has another date, or on
    Java 17 another path, and pip changes both. Of a runtime image it checks only the size.
    """
    classes, licences, image = scratch / "classes", scratch / "licences", scratch / "image"
    for jar in reversed(class_path(JAR)):
        unpack(jar, classes, licences / jar.stem)
    patch = f"--patch-module={MODULE}={classes}"
    run(jdk_tool("javac"), patch, "-d", classes, HERE / "module-info.java")
    modules = ["--module-path", str(classes), "--add-modules", MODULE]
    run(jdk_tool("jlink"), *modules, "--no-header-files", "--no-man-pages", "--output", image)
    # Copying replaces jlink's symbolic links, which a wheel cannot hold.
    shutil.copytree(image, runtime)
    shutil.copytree(licences, runtime / "legal" / MODULE)
    # With no jar for it to lie beside, DuckDB's library goes where System.loadLibrary looks.
    (library,) = JAR.parent.glob("lib/libduckdb_java.*")
    suffix = ".dylib" if platform.system() == "Darwin" else ".so"
    shutil.copy(library, runtime / "lib" / library.with_suffix(suffix).name)


def archive_classes(runtime: Path, scratch: Path) -> tuple[str, Path]:
    """Archives what the commands load. Returns the JVM option for the archive, and its path."""
    java: list[str | Path] = [runtime / "bin/java", f"@{runtime / JVM_OPTIONS.name}"]
    project = shutil.copytree(REHEARSED_PROJECT, scratch / "project")
    training = ["--module", REHEARSAL, str(project)]
    if java_version(runtime) >= FIRST_JAVA_WITH_AOT_CACHE:
        archive = runtime / "macroc.aot"
        run(*java, f"-XX:AOTCacheOutput={archive}", *training)
        return "-XX:AOTCache", archive
    archive, loaded = runtime / "macroc.jsa", scratch / "classes.txt"
    run(*java, f"-XX:DumpLoadedClassList={loaded}", *training)
    # Java 17 archives heap objects only under its default collector.
    dump = ["-XX:-UseParallelGC", "-Xshare:dump", f"-XX:SharedClassListFile={loaded}"]
    run(*java, *dump, f"-XX:SharedArchiveFile={archive}", "--module", MAIN)
    return "-XX:SharedArchiveFile", archive


def java_version(runtime: Path) -> int:
    return int(re.findall(r'JAVA_VERSION="(\d+)', (runtime / "release").read_text())[0])


def jdk_tool(name: str) -> str | Path:
    """A tool of the JDK that Maven uses too."""
    return Path(os.environ["JAVA_HOME"], "bin", name) if os.environ.get("JAVA_HOME") else name


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
