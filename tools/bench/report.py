"""Results as a Markdown table, and as JSON for a later run to reuse."""

import json
import os
import platform
import re
from dataclasses import asdict
from pathlib import Path

from bench.measure import Cost
from bench.work import MACROC

Results = dict[str, dict[str, Cost]]
"""By the row's title, then by program."""


def table(results: Results, reused: Results) -> str:
    lines = [
        "| Work | Program | Wall, s | CPU, s | Peak, MiB | Files | Runs | Wall ÷ macroc's |",
        "|---|---|--:|--:|--:|--:|--:|--:|",
    ]
    for title, costs in results.items():
        for program, cost in costs.items():
            is_ours = program == MACROC
            cells = [
                title if is_ours else "",
                f"{program} (earlier run)" if program in reused.get(title, {}) else program,
                f"{cost.wall:.2f}",
                f"{cost.cpu:.2f}",
                f"{cost.peak_mib:,.0f}",
                f"{cost.files:,}",
                str(cost.runs),
                "" if is_ours else f"{cost.wall / costs[MACROC].wall:.1f}",
            ]
            lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}"


def save(path: Path, results: Results) -> None:
    path.write_text(json.dumps(results, default=asdict, indent=1) + "\n")


def load_peers(path: Path) -> Results:
    return {
        title: {program: Cost(**cost) for program, cost in costs.items() if program != MACROC}
        for title, costs in json.loads(path.read_bytes()).items()
    }
