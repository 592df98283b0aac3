"""A project of many independent random histories: one source and one node for each."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

import yaml

STEPS = 6
START = datetime(2024, 1, 1, 9)
TYPES = {
    "id": "integer",
    "region": "varchar",
    "label": "varchar",
    "amount": "decimal(10,2)",
    "changed_at": "timestamp",
    "note": "varchar",
}
VALUES: dict[str, list[str | None]] = {
    "label": ["red", "blue", "", "it's", "a|b", None],
    "amount": ["0.00", "1.50", "-20.25", None],
    "note": ["new", "old", None],
}
CLOCK = "{% macro snapshot_get_time() %}cast('{{ var(\"now\") }}' as timestamp){% endmacro %}\n"

Row = dict[str, object]


def write(folder: Path, count: int, seed: int) -> None:
    random = Random(seed)
    names = [f"h{number:03}" for number in range(count)]
    histories = [random_history(random, name) for name in names]
    steps = [
        {
            "vars": {"now": str(now(step))},
            "full_refresh": step == STEPS - 2,
            "given": [history[step] for history in histories],
        }
        for step in range(STEPS)
    ]
    columns = [{"name": name, "data_type": kind} for name, kind in TYPES.items()]
    sources = [{"name": "raw", "tables": [{"name": name, "columns": columns} for name in names]}]
    target = {"type": "duckdb", "path": "analytics.duckdb", "schema": "dev"}
    files = {
        "dbt_project.yml": json.dumps({"name": "histories", "profile": "histories"}),
        "profiles.yml": json.dumps({"histories": {"target": "dev", "outputs": {"dev": target}}}),
        "models/sources.yml": json.dumps({"sources": sources}),
        "macros/clock.sql": CLOCK,
        "macro_tests/history.yml": yaml.safe_dump(
            {"steps": steps}, sort_keys=False, default_flow_style=None, width=200
        ),
    }
    files |= dict(random.choice([snapshot, snapshot, incremental])(random, name) for name in names)
    folder.mkdir(parents=True)
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def now(step: int) -> datetime:
    return START + timedelta(days=step)


def random_history(random: Random, source: str) -> list[dict[str, Any]]:
    """Each step's `given`. Rows change, leave and return, and a column may arrive on the way."""
    note_arrives = random.choice([0, STEPS, random.randrange(1, STEPS)])
    regions = ["north", "south", "west", None]
    rows: list[Row] = [{"id": key, "region": random.choice(regions)} for key in range(1, 6)]
    steps = []
    for step in range(STEPS):
        for row in rows:
            if step == 0 or random.random() < 0.4:
                row |= {c: random.choice(VALUES[c]) for c in VALUES if random.random() < 0.6}
                # Now and then the source forgets to stamp a change.
                if step == 0 or random.random() < 0.85:
                    row["changed_at"] = str(now(step) - timedelta(hours=random.randrange(1, 20)))
        columns = [name for name in TYPES if name != "note" or step >= note_arrives]
        presence = random.choice([0, 0.7, 0.7, 0.7, 1, 1])
        present = [{c: row.get(c) for c in columns} for row in rows if random.random() < presence]
        steps.append({"input": f"source('raw', '{source}')", "columns": columns, "rows": present})
    return steps


def snapshot(random: Random, name: str) -> tuple[str, str]:
    strategies: list[Row] = [
        {"strategy": "timestamp", "updated_at": "changed_at"},
        {"strategy": "check", "check_cols": "all"},
        {"strategy": "check", "check_cols": ["label", "amount"]},
        {"strategy": "check", "check_cols": ["label"], "updated_at": "changed_at"},
    ]
    config = random.choice(strategies) | {
        "unique_key": random.choice(["id", ["id"], ["id", "region"]]),
        "hard_deletes": random.choice(["ignore", "invalidate", "new_record"]),
    }
    if random.random() < 0.3:
        config["dbt_valid_to_current"] = "cast('9999-12-31' as timestamp)"
    if random.random() < 0.3:
        config["snapshot_meta_column_names"] = {"dbt_valid_from": "since", "dbt_valid_to": "until"}
    body = query(name, config)
    return f"snapshots/{name}.sql", f"{{% snapshot {name} %}}\n{body}{{% endsnapshot %}}\n"


def incremental(random: Random, name: str) -> tuple[str, str]:
    config: Row = {
        "materialized": "incremental",
        "incremental_strategy": random.choice(["append", "delete+insert", "merge"]),
        "unique_key": random.choice(["id", ["id", "region"]]),
        "on_schema_change": random.choice(["ignore", "append_new_columns", "sync_all_columns"]),
    }
    if config["incremental_strategy"] == "merge" and random.random() < 0.5:
        config[random.choice(["merge_update_columns", "merge_exclude_columns"])] = ["label"]
    only_new = (
        "{% if is_incremental() %}where changed_at >"
        " (select coalesce(max(changed_at), '2000-01-01') from {{ this }}){% endif %}\n"
    )
    return f"models/{name}.sql", query(name, config) + random.choice(["", only_new])


def query(source: str, config: Row) -> str:
    settings = ", ".join(f"{key}={value!r}" for key, value in config.items())
    return f"{{{{ config({settings}) }}}}\nselect * from {{{{ source('raw', '{source}') }}}}\n"
