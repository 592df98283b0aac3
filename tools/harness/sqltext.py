"""SQL as tokens, to compare texts that differ only in layout."""

import re
from collections.abc import Sequence
from itertools import groupby, zip_longest

TOKEN = re.compile(r"""--[^\n]*|/\*.*?\*/|'(?:[^']|'')*'|"[^"]*"|`[^`]*`|\w+|\S""", re.DOTALL)
TEMPORARY_NAME = re.compile(r"__dbt_tmp_?[0-9a-f_]{6,}")
READ_ONLY = {"select", "with", "describe", "show", "begin", "commit"}


def tokens(sql: str) -> list[str]:
    """Leaves out comments, white space and the case of unquoted words."""
    found = (token for token in TOKEN.findall(sql) if not token.startswith(("--", "/*")))
    return [token if token[0] in "'\"`" else token.lower() for token in found]


def bare(sql: str) -> str:
    """The same SQL without comments, indentation or blank lines."""
    text, end = "", 0
    for match in TOKEN.finditer(sql):
        if not match[0].startswith(("--", "/*")):
            gap = sql[end : match.start()] if text else ""
            text += ("\n" if "\n" in gap else " " if gap else "") + match[0]
            end = match.end()
    return f"{text}\n"


def writes(script: str) -> list[str]:
    """The tokens of the statements that change something, with no clock in temporary names."""
    runs = groupby(tokens(TEMPORARY_NAME.sub("__dbt_tmp", script)), lambda token: token == ";")
    statements = (list(run) for is_end, run in runs if not is_end)
    return [token for each in statements if each[0] not in READ_ONLY for token in (*each, ";")]


def first_difference(dbt: Sequence[str], macroc: Sequence[str]) -> str:
    """Both texts or token lists around the first place where they differ."""
    at = next(i for i, (left, right) in enumerate(zip_longest(dbt, macroc)) if left != right)

    def near(side: Sequence[str]) -> str:
        if isinstance(side, str):
            return repr(side[max(0, at - 40) : at + 40])
        return " ".join(side[max(0, at - 8) : at + 12])

    return f"dbt:    {near(dbt)}\nmacroc: {near(macroc)}"
