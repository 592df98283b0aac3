"""Sets macroc's output beside a recording of dbt's, node by node."""

import json
import re
import subprocess
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from harness.recording import INVOCATION_ID, Run, compiled_files, script
from harness.sqltext import first_difference, tokens, writes


class Verdict(Enum):
    BYTES = "bytes-equal"
    TOKENS = "tokens-equal"
    DIFFERENT = "different"
    MISSING = "missing"
    EXTRA = "extra"
    DBT_FAILS = "dbt-fails"


FAULTS = {Verdict.DIFFERENT, Verdict.MISSING, Verdict.EXTRA}


@dataclass(frozen=True)
class Outcome:
    node: str
    verdict: Verdict
    detail: str = ""


def compare_text(node: str, dbt: str, macroc: str | None) -> Outcome:
    if macroc is None:
        return Outcome(node, Verdict.MISSING)
    if dbt == macroc:
        return Outcome(node, Verdict.BYTES)
    if tokens(dbt) == tokens(macroc):
        return Outcome(node, Verdict.TOKENS, first_difference(dbt, macroc))
    return Outcome(node, Verdict.DIFFERENT, first_difference(tokens(dbt), tokens(macroc)))


def compare_compiled(recording: Path, run: Run, target: Path) -> Iterator[Outcome]:
    """Compares the files under two target folders."""
    expected, actual = compiled_files(recording), compiled_files(target)
    invocation_id = re.compile(invocation_id_in(target))
    for path, text in expected.items():
        ours = invocation_id.sub(INVOCATION_ID, actual[path]) if path in actual else None
        yield compare_text(path, text, ours)
    for node, message in run.failures.items():
        yield Outcome(node, Verdict.DBT_FAILS, message)
    failed = file_names(recording, run)
    for path in sorted(actual.keys() - expected.keys()):
        if (path.partition("/")[0], Path(path).name) not in failed:
            yield Outcome(path, Verdict.EXTRA)


def invocation_id_in(target: Path) -> str:
    manifest = target / "manifest.json"
    metadata = json.loads(manifest.read_bytes())["metadata"] if manifest.exists() else {}
    return metadata.get("invocation_id") or INVOCATION_ID


def file_names(recording: Path, run: Run) -> set[tuple[str, str]]:
    """The package and the compiled file's name of each node that dbt failed on."""
    manifest = json.loads((recording / "manifest.json").read_bytes())
    nodes = (manifest["nodes"][node] for node in run.failures if node in manifest["nodes"])
    return {(node["package_name"], Path(node["path"]).name) for node in nodes}


def compare_plans(plan: list[str], scenario: str, run: Run, names: list[str]) -> Iterator[Outcome]:
    """Runs `macroc plan` on each recorded model and snapshot, or on those in `names`."""
    for node in sorted(run.statements.keys() | run.failures.keys()):
        kind, *qualified_name = node.split(".", 2)
        if kind not in ("model", "snapshot") or (names and qualified_name[1] not in names):
            continue
        label = f"{scenario} {node}"
        if node in run.failures:
            yield Outcome(label, Verdict.DBT_FAILS, run.failures[node])
            continue
        line = [*plan, "--scenario", scenario, "--select", qualified_name[1]]
        done = subprocess.run(line, capture_output=True, encoding="utf-8", check=False)
        expected, actual = writes(script(run.statements[node])), writes(done.stdout)
        if done.returncode:
            yield Outcome(label, Verdict.MISSING, done.stderr.strip())
        elif expected == actual:
            yield Outcome(label, Verdict.TOKENS)
        else:
            yield Outcome(label, Verdict.DIFFERENT, first_difference(expected, actual))


def report(outcomes: list[Outcome], also_show: set[Verdict], limit: int) -> bool:
    """Prints up to `limit` nodes of each verdict shown, then the totals. True if none is wrong."""
    counts = Counter(outcome.verdict for outcome in outcomes)
    for verdict in Verdict:
        if verdict in FAULTS | also_show:
            for outcome in [each for each in outcomes if each.verdict is verdict][:limit]:
                print(f"{verdict.value}: {outcome.node}")
                if outcome.detail:
                    print(textwrap.indent(outcome.detail, "    "))
    print(", ".join(f"{counts[verdict]} {verdict.value}" for verdict in Verdict if counts[verdict]))
    return bool(outcomes) and not FAULTS & counts.keys()
