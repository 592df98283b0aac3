"""What the user says is in the warehouse before dbt starts."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jsonschema
import yaml

QUERY = {
    "type": "object",
    "properties": {
        "match": {"type": "string"},
        "columns": {"type": "object"},
        "rows": {"type": "array", "items": {"type": "array"}},
    },
    "required": ["match", "columns"],
    "additionalProperties": False,
}
SCHEMA = {
    "type": "object",
    "properties": {"setup": {"type": "string"}, "queries": {"type": "array", "items": QUERY}},
    "additionalProperties": False,
}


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
        try:
            document = yaml.safe_load(path.read_bytes()) or {}
            jsonschema.validate(document, SCHEMA)
        except yaml.YAMLError as error:
            raise SystemExit(f"{path}: {error}") from error
        except jsonschema.ValidationError as error:
            raise SystemExit(f"{path}: {error.json_path}: {error.message}") from error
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
