"""The tables that the engines and macroc are both given."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "compiler/src/test/resources/sql/validate"
SCHEMA = (CASES / "schema.sql").read_text()
TABLES = {
    table: dict(column.split(" ", 1) for column in columns.split(", "))
    for table, columns in re.findall(r"create table (\w+) \((.*)\);", SCHEMA)
}
