from pathlib import Path

import pytest

from harness.dbt import fingerprint, stand_in_command
from harness.environment import HarnessError
from harness.recording import Request, Run, load_runs, save_runs


def test_fingerprint_follows_a_package_linked_to_the_parent(tmp_path: Path) -> None:
    project = tmp_path / "integration_tests"
    (project / "dbt_packages").mkdir(parents=True)
    (project / "dbt_packages/parent").symlink_to(tmp_path)
    request = Request(str(project), {})
    before = fingerprint(request)
    (project / "target").mkdir()
    (project / "target/manifest.json").write_text("{}")
    assert fingerprint(request) == before
    (tmp_path / "macro.sql").write_text("changed")
    assert fingerprint(request) != before


def test_a_folder_of_other_files_is_never_cleared(tmp_path: Path) -> None:
    (tmp_path / "request.json").write_text('{"url": "/orders"}')
    with pytest.raises(HarnessError, match="not a recording"):
        stand_in_command(tmp_path, Request("project", {}), tmp_path)
    assert (tmp_path / "request.json").exists()


def test_a_node_id_may_be_longer_than_a_file_name(tmp_path: Path) -> None:
    runs = {"compile": Run(statements={f"test.shop.{'x' * 300}.0123456789": ["select 1"]})}
    save_runs(tmp_path, runs)
    assert load_runs(tmp_path) == runs
