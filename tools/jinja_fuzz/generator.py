"""Expands the grammar under grammar/ into models and the macros that they call.

In a grammar file, `name:` starts a rule and each indented line is one of its choices. A choice may
start with a weight, as in `3* `, and refers to other rules as `$name`. A `‖` parts choices that
share a line.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

REFERENCE = re.compile(r"\$([a-z_]+)")
WEIGHT = re.compile(r"(\d+)\* (.*)")
UNWRITABLE = {"nothing": "", "space": " ", "tab": "\t", "newline": "\n"}

# Now and then a value of any type stands in for one of these, so that faults are compared too.
TYPED = {"int", "float", "bool", "str", "ints", "strs", "list", "dict", "small", "needle"}
MISTYPED_SHARE = 0.03

# A template sets each of these before it uses it, from the rule named here.
VARIABLES = {
    "num": "int_literal",
    "text": "str_literal",
    "nums": "ints_literal",
    "words": "strs_literal",
    "opts": "dict_literal",
    "rows": "rows_literal",
    "ns": "namespace_literal",
    "gen": "generator_literal",
}


@dataclass(frozen=True)
class Case:
    name: str
    template: str
    macros: str


@dataclass(frozen=True)
class Choice:
    text: str
    weight: int


class Grammar:
    def __init__(self) -> None:
        self.rules = {name: [Choice(text, 1)] for name, text in UNWRITABLE.items()}
        for file in sorted((Path(__file__).parent / "grammar").glob("*.txt")):
            self._read(file)
        self.heights = self._measure()

    def _read(self, file: Path) -> None:
        choices: list[Choice] = []
        for line in file.read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                for text in line.strip().split(" ‖ "):
                    weighted = WEIGHT.fullmatch(text)
                    choices.append(
                        Choice(weighted[2], int(weighted[1])) if weighted else Choice(text, 1)
                    )
            elif line.endswith(":"):
                choices = self.rules.setdefault(line.removesuffix(":"), [])

    def _measure(self) -> dict[str, int]:
        """The fewest levels in which each choice can be expanded to the end."""
        heights: dict[str, int] = {}
        finished: set[str] = set()
        for level in range(len(self.rules)):
            for choices in self.rules.values():
                for choice in choices:
                    if choice.text not in heights and finished >= {*REFERENCE.findall(choice.text)}:
                        heights[choice.text] = level
            finished = {n for n, rule in self.rules.items() if any(c.text in heights for c in rule)}
        return heights

    def expand(self, rule: str, depth: int, random: Random) -> str:
        if rule in TYPED and random.random() < MISTYPED_SHARE:
            rule = "any"
        room = max(depth, min(self.heights[choice.text] for choice in self.rules[rule]))
        open_choices = [choice for choice in self.rules[rule] if self.heights[choice.text] <= room]
        [choice] = random.choices(open_choices, [choice.weight for choice in open_choices])
        return REFERENCE.sub(lambda name: self.expand(name[1], depth - 1, random), choice.text)

    def case(self, seed: int, number: int, rule: str) -> Case:
        """A case depends on its seed and number alone, so that one can be made again."""
        random = Random(f"{seed}/{number}")
        name = f"case_{number}"
        template = self._body(rule, random).strip()
        macros = ""
        callee = template
        # Each macro calls only the next, so there is no endless recursion.
        for level in range(3):
            if "MACRO" not in callee:
                break
            parameters = self.expand("parameters", 3, random)
            callee = self._body("macro_body", random)
            body = callee.replace("MACRO", f"{name}_{level + 1}" if level < 2 else "dict")
            # dbt cannot find the macros in a file whose tags carry a plus sign.
            body = body.replace("{%+", "{%").replace("+%}", "%}")
            macros += f"{{% macro {name}_{level}({parameters}) %}}{body}{{% endmacro %}}\n"
        return Case(name, template.replace("MACRO", f"{name}_0"), macros)

    def _body(self, rule: str, random: Random) -> str:
        body = self.expand(rule, random.randint(4, 8), random)
        settings = [
            f"{{% set {variable} = {self.expand(literal, 3, random)} %}}"
            for variable, literal in VARIABLES.items()
            if re.search(rf"\b{variable}\b", body)
        ]
        return "".join(settings) + body
