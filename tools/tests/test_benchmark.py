from pathlib import Path

import pytest

from bench import report
from bench.measure import Cost, measure, median_of
from harness.environment import HarnessError


def test_median_passes_over_one_slow_run() -> None:
    costs = [Cost(1, 2, 30, 5), Cost(9, 9, 90, 5), Cost(2, 1, 20, 5)]
    assert median_of(costs) == Cost(2, 2, 30, 5, runs=3)


@pytest.mark.parametrize("script", ["touch manifest.json; exit 1", "exit 0"])
def test_a_run_that_fails_or_writes_nothing_has_no_time(script: str, tmp_path: Path) -> None:
    with pytest.raises(HarnessError, match="failed"):
        measure(["sh", "-c", script], tmp_path, tmp_path, nodes_may_fail=False)


def test_only_peers_are_reused_and_the_table_says_so(tmp_path: Path) -> None:
    results = {"Small": {"macroc": Cost(0.5, 1, 80, 45), "dbt-core": Cost(5, 4, 1200, 45)}}
    report.save(tmp_path / "results.json", results)
    reused = report.load_peers(tmp_path / "results.json")
    assert report.table(results, reused).splitlines()[2:] == [
        "| Small | macroc | 0.50 | 1.00 | 80 | 45 | 1 |  |",
        "|  | dbt-core (earlier run) | 5.00 | 4.00 | 1,200 | 45 | 1 | 10.0 |",
    ]
