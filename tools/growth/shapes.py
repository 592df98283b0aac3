"""Projects that are large in one way each. A generator takes a size and yields paths with texts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

Files = Iterator[tuple[str, str]]

PROJECT_COMMANDS = ("ls", "compile", "plan", "check", "test")

SOURCE = """\
sources:
  - name: raw
    tables:
      - name: events
        columns:
          - {name: id, data_type: integer}
          - {name: amount, data_type: integer}
          - {name: updated_at, data_type: timestamp}
"""
EVENTS = "{{ source('raw', 'events') }}"


@dataclass(frozen=True)
class Shape:
    title: str
    size: int
    files: Callable[[int], Files]
    commands: tuple[str, ...] = PROJECT_COMMANDS

    def write(self, folder: Path, size: int) -> None:
        common = [("dbt_project.yml", "name: growth\n"), ("models/sources.yml", SOURCE)]
        for path, text in [*common, *self.files(size)]:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, "utf-8")


def select(columns: Iterable[str], table: str = EVENTS) -> str:
    return "select\n  " + ",\n  ".join(columns) + f"\nfrom {table}\n"


def ref(name: str) -> str:
    return "{{ ref('" + name + "') }}"


def star(name: str) -> str:
    return select(["{{ dbt_utils.star(ref('" + name + "')) }}"], ref(name))


def long_model(lines: int) -> Files:
    yield "macros/part.sql", "{% macro part(n) %}round(amount / {{ n }}.0, 2){% endmacro %}\n"
    yield "models/long.sql", select(f"{{{{ part({n + 1}) }}}} as part_{n}" for n in range(lines))


def many_macros(count: int) -> Files:
    for n in range(count):
        yield f"macros/m{n}.sql", f"{{% macro m{n}(x) %}}{{{{ x }}}} + {n}{{% endmacro %}}\n"
    for first in range(0, count, 50):
        calls = (f"{{{{ m{n}('id') }}}} as c{n}" for n in range(first, min(first + 50, count)))
        yield f"models/calls_{first}.sql", select(calls)


def large_yaml(kilobytes: int) -> Files:
    column = """\
      - name: c{n}
        description: "Amount number {n} of {{{{ var('team', 'finance') }}}}, in cents, before tax."
"""
    entries = ["models:\n"]
    for model in range(kilobytes // 10):
        yield f"models/wide_{model}.sql", select(f"amount as c{n}" for n in range(100))
        entries.append(f"  - name: wide_{model}\n    columns:\n")
        entries += [column.format(n=n) for n in range(100)]
    yield "models/schema.yml", "".join(entries)


def large_seed(megabytes: int) -> Files:
    rows = (
        f"{n:08},region {n % 7},2024-01-{n % 28 + 1:02},{n % 9973:04}.25,note {n:010}\n"
        for n in range(megabytes * 1_000_000 // 53)
    )
    yield "seeds/sales.csv", "id,region,day,amount,note\n" + "".join(rows)
    yield "models/sales_columns.sql", star("sales")
    regions = "{{ dbt_utils.pivot('region', dbt_utils.get_column_values(ref('sales'), 'region')) }}"
    yield "models/sales_by_region.sql", select([regions], ref("sales"))


def chain(depth: int) -> Files:
    yield "models/link_0.sql", select(["*"])
    for n in range(1, depth):
        yield f"models/link_{n}.sql", star(f"link_{n - 1}")


def wide_union(count: int) -> Files:
    for n in range(count):
        yield f"models/part_{n}.sql", select(["id", f"amount + {n} as amount"])
    parts = ", ".join(f"ref('part_{n}')" for n in range(count))
    yield "models/whole.sql", "{{ dbt_utils.union_relations([" + parts + "]) }}\n"


def long_history(rows: int) -> Files:
    yield (
        "snapshots/events.yml",
        """\
snapshots:
  - name: events_history
    relation: source('raw', 'events')
    config: {unique_key: id, strategy: check, check_cols: all}
""",
    )
    lines = ["steps:\n"]
    for step in (1, 2):
        lines.append("  - given:\n      - input: source('raw', 'events')\n        rows:\n")
        lines += [
            f"          - {{id: {n}, amount: {n // step}, updated_at: 2024-01-0{step} 12:00:00}}\n"
            for n in range(rows // 2)
        ]
    yield "history.yml", "".join(lines)


SHAPES = {
    "model": Shape("One model of {:,} lines that each call a macro", 5_000, long_model),
    "macros": Shape("{:,} macro files, all called", 5_000, many_macros),
    "yaml": Shape("A YAML file of {:,} kB with Jinja in every description", 5_000, large_yaml),
    "seed": Shape("A seed of {:,} MB, asked for its columns and values", 100, large_seed),
    "chain": Shape("A chain of {:,} refs, each asking for columns", 1_000, chain),
    "union": Shape("`union_relations` of {:,} models", 2_000, wide_union),
    "history": Shape("A history of {:,} rows", 100_000, long_history, ("simulate",)),
}
