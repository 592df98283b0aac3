import json
from pathlib import Path

import pytest

from harness.compare import Verdict, compare_compiled, compare_text, report
from harness.recording import INVOCATION_ID, Run, script
from harness.sqltext import bare, writes


@pytest.mark.parametrize(
    ("dbt", "macroc", "verdict"),
    [
        ("select 1", "select 1", Verdict.BYTES),
        ("select 1\r\n", "select 1\n", Verdict.TOKENS),
        ("SELECT /* why */ a -- note", "select a", Verdict.TOKENS),
        ('select "A"', 'select "a"', Verdict.DIFFERENT),
        ("select 'a  b'", "select 'a b'", Verdict.DIFFERENT),
        ("select '--' as a", "select '--' as b", Verdict.DIFFERENT),
        ("select 1", None, Verdict.MISSING),
    ],
)
def test_verdict(dbt: str, macroc: str | None, verdict: Verdict) -> None:
    assert compare_text("node", dbt, macroc).verdict is verdict


def test_writes_leaves_out_reads_and_the_clock() -> None:
    sent = ["BEGIN", "select ';'", "drop table a__dbt_tmp120000000000 -- gone", "COMMIT"]
    assert writes(script(sent)) == ["drop", "table", "a__dbt_tmp", ";"]


def test_bare_keeps_strings_and_operators_whole() -> None:
    assert (
        bare("\n select/* why */a >= '1  --' -- note\n  from t") == "select a >= '1  --'\nfrom t\n"
    )


def target(folder: Path, manifest: object, files: dict[str, str]) -> Path:
    (folder / "compiled/shop").mkdir(parents=True)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    for name, text in files.items():
        (folder / "compiled/shop" / name).write_text(text)
    return folder


def test_every_file_on_either_side_gets_one_verdict(tmp_path: Path) -> None:
    nodes = {"model.shop.bad": {"package_name": "shop", "path": "bad.sql"}}
    dbt = target(tmp_path / "dbt", {"nodes": nodes}, {"id.sql": INVOCATION_ID, "lost.sql": ""})
    ours = {"id.sql": "f00d", "bad.sql": "", "new.sql": ""}
    macroc = target(tmp_path / "macroc", {"metadata": {"invocation_id": "f00d"}}, ours)
    outcomes = compare_compiled(dbt, Run(failures={"model.shop.bad": "no"}), macroc)
    assert {outcome.node: outcome.verdict for outcome in outcomes} == {
        "shop/id.sql": Verdict.BYTES,
        "shop/lost.sql": Verdict.MISSING,
        "shop/new.sql": Verdict.EXTRA,
        "model.shop.bad": Verdict.DBT_FAILS,
    }


def test_comparing_nothing_is_not_a_success() -> None:
    assert not report([], set(), limit=1)
