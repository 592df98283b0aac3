from pathlib import Path

import pytest

from growth.shapes import SHAPES


def written(name: str, size: int, folder: Path) -> int:
    SHAPES[name].write(folder, size)
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


@pytest.mark.parametrize("name", [name for name in SHAPES if name != "seed"])
def test_four_times_the_size_is_about_four_times_the_text(name: str, tmp_path: Path) -> None:
    growth = written(name, 800, tmp_path / "large") / written(name, 200, tmp_path / "small")
    assert growth == pytest.approx(4, rel=0.1)


@pytest.mark.parametrize(("name", "size"), [("seed", 1), ("yaml", 1_000)])
def test_a_size_in_bytes_is_what_its_title_says(name: str, size: int, tmp_path: Path) -> None:
    SHAPES[name].write(tmp_path, size)
    largest = max(file.stat().st_size for file in tmp_path.rglob("*") if file.is_file())
    assert largest == pytest.approx(1_000_000, rel=0.15)
