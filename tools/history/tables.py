"""Tables as text, and how two of them differ."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any, TypedDict


class Table(TypedDict):
    columns: list[str]
    rows: list[list[str | None]]


Tables = dict[str, Table]


def differences(reference: Tables, actual: Tables) -> dict[str, str | None]:
    """For each table of either side, how it differs, or None."""

    def difference(name: str) -> str | None:
        if name not in reference or name not in actual:
            return f"only {'dbt' if name in reference else 'macroc'} built it"
        if reference[name]["columns"] != actual[name]["columns"]:
            return f"expected columns {reference[name]['columns']}, got {actual[name]['columns']}"
        return row_difference(reference[name]["rows"], actual[name]["rows"])

    return {name: difference(name) for name in reference | actual}


def unmet_expectations(expect: dict[str, Any], actual: Tables) -> dict[str, str | None]:
    """For each expected table, how the columns that its rows name differ, or None."""

    def difference(rows: list[dict[str, object]], table: Table) -> str | None:
        names = list(dict.fromkeys(name for row in rows for name in row)) or table["columns"]
        found = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]
        return row_difference(
            ([row.get(name) for name in names] for row in rows),
            ([row[name] for name in names] for row in found),
        )

    return {name: difference(table["rows"], actual[name]) for name, table in expect.items()}


def row_difference(
    expected: Iterable[Sequence[object]], actual: Iterable[Sequence[object]]
) -> str | None:
    wanted, found = (Counter(tuple(map(cell, row)) for row in rows) for rows in (expected, actual))
    if wanted == found:
        return None
    return f"missing {list(wanted - found)}, unexpected {list(found - wanted)}"


def cell(value: object) -> str | None:
    """A value in one spelling, since engines differ in the zeros that end a number."""
    if value is None:
        return None
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return format(Decimal(text).normalize(), "f") if re.fullmatch(r"-?\d+\.\d+", text) else text
