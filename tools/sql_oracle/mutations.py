"""Small slips of the kind that a macro makes, applied to valid queries."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from sql_oracle.schema import TABLES

TOKEN = re.compile(r"\{\{.*?\}\}|'[^']*'|\"[^\"]*\"|\d+\.\d+|\w+|::|<>|[<>!]=|\|\||\S")
COLUMNS = sorted({name for table in ("people", "teams", "orders") for name in TABLES[table]})
ENDS_GROUP_BY = {"having", "order", "limit", "window", "qualify", "union", "except", "intersect"}

Tokens = list[str]


@dataclass(frozen=True)
class Mutant:
    kind: str
    template: str


def valid_queries() -> list[str]:
    text = (Path(__file__).parent / "queries.sql").read_text()
    return [" ".join(query.split()) for query in text.split(";") if query.strip()]


def places(tokens: Tokens, wanted: Callable[[str], bool]) -> list[int]:
    return [i for i, token in enumerate(tokens) if wanted(token)]


def replace(tokens: Tokens, at: int, *new: str, count: int = 1) -> Tokens:
    return [*tokens[:at], *new, *tokens[at + count :]]


def misspell_column(tokens: Tokens, rng: random.Random) -> Tokens:
    at = rng.choice(places(tokens, lambda token: token in COLUMNS))
    word = tokens[at]
    i = rng.randrange(len(word) - 1)
    slips = (word[:i] + word[i + 1] + word[i] + word[i + 2 :], word[:i] + word[i + 1 :], word + "s")
    return replace(tokens, at, rng.choice(slips))


def swap_column(tokens: Tokens, rng: random.Random) -> Tokens:
    at = rng.choice(places(tokens, lambda token: token in COLUMNS))
    return replace(tokens, at, rng.choice(COLUMNS))


def drop_comma(tokens: Tokens, rng: random.Random) -> Tokens:
    return replace(tokens, rng.choice(places(tokens, lambda token: token == ",")))


def drop_parenthesis(tokens: Tokens, rng: random.Random) -> Tokens:
    return replace(tokens, rng.choice(places(tokens, lambda token: token in "()")))


def drop_qualifier(tokens: Tokens, rng: random.Random) -> Tokens:
    return replace(tokens, rng.choice(places(tokens, lambda token: token == ".")) - 1, count=2)


def drop_token(tokens: Tokens, rng: random.Random) -> Tokens:
    return replace(tokens, rng.randrange(1, len(tokens)))


def add_comma(tokens: Tokens, rng: random.Random) -> Tokens:
    return replace(tokens, rng.randrange(1, len(tokens) + 1), ",", count=0)


def drop_grouping_key(tokens: Tokens, rng: random.Random) -> Tokens:
    group = rng.choice([i for i in places(tokens, lambda t: t == "group") if tokens[i + 1] == "by"])
    keys: list[Tokens] = [[]]
    end, depth = group + 2, 0
    while end < len(tokens) and (depth or tokens[end] not in {")", *ENDS_GROUP_BY}):
        depth += {"(": 1, ")": -1}.get(tokens[end], 0)
        if tokens[end] == "," and not depth:
            keys.append([])
        else:
            keys[-1].append(tokens[end])
        end += 1
    del keys[rng.randrange(len(keys))]
    kept = [token for key in keys for token in (",", *key)][1:]
    return replace(tokens, group, *(["group", "by", *kept] if kept else []), count=end - group)


MUTATIONS = (
    misspell_column,
    drop_comma,
    drop_parenthesis,
    drop_grouping_key,
    swap_column,
    drop_qualifier,
    drop_token,
    add_comma,
)


def mutants(queries: list[str], count: int, seed: int) -> list[Mutant]:
    """Up to `count` different mutants, the same ones for the same seed."""
    rng = random.Random(seed)
    found: dict[str, Mutant] = {}
    for _ in range(count * 20):
        mutation = rng.choice(MUTATIONS)
        try:
            tokens = mutation(TOKEN.findall(rng.choice(queries)), rng)
        except IndexError:  # the query has no place for this slip
            continue
        template = " ".join(tokens).replace(" . ", ".")
        found.setdefault(template, Mutant(mutation.__name__, template))
        if len(found) == count:
            break
    return list(found.values())
