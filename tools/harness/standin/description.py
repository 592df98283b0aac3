"""What the user says is in the warehouse before dbt starts."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml


@dataclass(frozen=True)
class Answer:
    """A query's result. `columns` maps each name to its type."""

    columns: dict[str, str] = field(default_factory=dict)
    rows: list[list[Any]] = field(default_factory=list)


@dataclass(frozen=True)
class Description:
    """DDL that makes relations, and answers by a regular expression that finds their query."""

    setup: str = ""
    answers: dict[str, Answer] = field(default_factory=dict)

    @staticmethod
    def read(path: Path) -> "Description":
        document = yaml.safe_load(path.read_bytes())
        answers = {
            entry["match"]: Answer(entry["columns"], entry.get("rows", []))
            for entry in document.get("queries", [])
        }
        return Description(document.get("setup", ""), answers)

    def answer(self, sql: str) -> Answer | None:
        for pattern, answer in self.answers.items():
            if re.search(pattern, sql, re.IGNORECASE | re.DOTALL):
                return answer
        return None
