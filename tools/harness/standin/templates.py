"""Fills in the answers of language cases, with the Jinja environment that dbt renders in.

Run in the reference environment as `python -m harness.standin.templates FILE...`.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dbt.clients.jinja import get_rendered
from dbt.context.base import BaseContext, get_context_modules
from dbt.flags import get_flags
from dbt_common.clients.jinja import extract_toplevel_blocks, get_template
from dbt_common.exceptions.macros import MacroReturn

# dbt reads this when it warns that itertools is deprecated, and only its command line sets it.
get_flags().show_all_deprecations = False

CONVERSIONS = {
    "fromjson": BaseContext.fromjson,
    "set_strict": BaseContext.set_strict,
    "tojson": BaseContext.tojson,
    "toyaml": BaseContext.toyaml,
}


def leave(data: object) -> None:
    raise MacroReturn(data)


def macro(source: str, name: str, context: dict[str, Any]) -> Callable[..., object]:
    def call(*args: object, **kwargs: object) -> object:
        module = get_template(source, {}).make_module(vars=context)
        try:
            return getattr(module, f"dbt_macro__{name}")(*args, **kwargs)
        except MacroReturn as returned:
            return returned.value

    return call


def answer(case: dict[str, Any]) -> dict[str, Any]:
    """The expected text, or the repr of the value in native mode, or that dbt fails."""
    context: dict[str, Any] = {"return": leave, "modules": get_context_modules()}
    context |= CONVERSIONS
    native = case.get("mode") == "native"
    try:
        for block in extract_toplevel_blocks(case.get("macros", ""), {"macro"}, False):
            context[block.block_name] = macro(block.full_block, block.block_name, context)
        lenient = case.get("mode") == "parse"
        value = get_rendered(case["template"], context, capture_macros=lenient, native=native)
    except Exception:
        return {"error": True}
    return {"expected": repr(value) if native else value}


def rerecord(file: Path) -> None:
    lines = []
    for line in file.read_bytes().splitlines():
        case = {key: v for key, v in json.loads(line).items() if key not in ("expected", "error")}
        lines.append(json.dumps(case | answer(case)) + "\n")
    file.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        rerecord(Path(argument))
