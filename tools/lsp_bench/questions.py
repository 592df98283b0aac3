"""What an editor asks after an edit. An empty answer is an error, never a time."""

import re
from collections.abc import Callable
from pathlib import Path

from lsp_bench.client import Client, ServerError

# Takes the mark that the edit has put in the text.
Question = Callable[[str], None]


def preview(client: Client, shown: Path, mode: str = "compiled") -> Question:
    def ask(mark: str) -> None:
        if mark not in client.preview(shown, mode):
            raise ServerError(f"an edit does not show in the preview of {shown.name}")

    return ask


def about_model(client: Client, model: Path, text: str, macro: str) -> dict[str, Question]:
    """Every request, at the model's call of the macro, its first reference and its last select."""

    def at(method: str, offset: int) -> Question:
        lines = text[:offset].split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}
        params = {
            "textDocument": {"uri": model.as_uri()},
            "position": position,
            "range": {"start": position, "end": position},
            "context": {"includeDeclaration": False, "diagnostics": []},
        }

        def ask(_mark: str) -> None:
            if not client.request(f"textDocument/{method}", params):
                raise ServerError(f"{method} finds nothing on line {len(lines)} of {model.name}")

        return ask

    call = ends_of(rf"\b(?={re.escape(macro)}\s*\()", text)[0] + 1
    reference = ends_of(r"""\b(ref\(|source\([^,]*,)\s*['"]""", text)[0] + 1
    columns = ends_of(r"(?i)\bselect\s", text)[-1]
    return {
        "preview": preview(client, model),
        "plan": preview(client, model, "plan"),
        "hover on a macro": at("hover", call),
        "hover on a reference": at("hover", reference),
        "definition of a macro": at("definition", call),
        "definition of a reference": at("definition", reference),
        "references to a macro": at("references", call),
        "references to a node": at("references", reference),
        "completion of a macro": at("completion", call),
        "completion of a reference": at("completion", reference),
        "completion of a column": at("completion", columns),
        "code actions": at("codeAction", call),
    }


def ends_of(pattern: str, text: str) -> list[int]:
    ends = [found.end() for found in re.finditer(pattern, text)]
    if not ends:
        raise ServerError(f"the model has nothing that matches {pattern}")
    return ends
