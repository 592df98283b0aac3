"""A warehouse with no rows: it follows DDL, so it knows its relations and their columns."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import duckdb
import sqlglot
from dbt_common.exceptions import DbtDatabaseError
from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.annotate_types import annotate_types
from sqlglot.optimizer.qualify import qualify
from sqlglot.optimizer.scope import traverse_scope

from harness.sqltext import TOKEN, tokens
from harness.standin import clock
from harness.standin.description import Answer, Description
from harness.standin.types import catalog_name

PART = r"""(?:"[^"]*"|`[^`]*`|[\w$]+)"""
NAME = rf"{PART}(?:\.{PART})*"
KIND = r"(table|view|materialized\s+view|dynamic\s+table)"
CREATE = rf"create\s+(?:\w+\s+){{0,4}}?{KIND}\s+(?:if\s+not\s+exists\s+)?({NAME})(.*)"
DROP = rf"drop\s+{KIND}\s+(?:if\s+exists\s+)?({NAME})"
ALTER = rf"alter\s+{KIND}\s+({NAME})\s+(.*)"
FLAGS = re.IGNORECASE | re.DOTALL

# sqlglot logs each piece of syntax that it passes over.
logging.getLogger("sqlglot").setLevel(logging.CRITICAL)

Columns = dict[str, Any]


class Name(NamedTuple):
    database: str | None
    schema: str | None
    table: str


@dataclass
class Relation:
    name: Name
    kind: str
    options: str
    """The text of its CREATE between the name and the query."""
    columns: Columns | None

    def known_columns(self) -> Columns:
        if self.columns is None:
            raise DbtDatabaseError(f"the stand-in cannot tell the columns of {self.name.table}")
        return self.columns


class Warehouse:
    def __init__(self, dialect: str, database: str | None, description: Description) -> None:
        self.dialect = dialect
        self.description = description
        self._database = database.upper() if database and dialect == "snowflake" else database
        self._relations: dict[Name, Relation] = {}
        self.apply(description.setup)

    def name(self, text: str) -> Name:
        parts = [self._identifier(part) for part in re.findall(PART, text)]
        database, schema, table = (
            [self._database, "", *parts][-3:] if parts[1:] else [None, None, *parts]
        )
        if len(parts) == 2:
            database = self._database
        return Name(database, schema, str(table))

    def find(self, name: str) -> Relation | None:
        return self._relations.get(self.name(name))

    def get(self, name: str) -> Relation:
        if relation := self.find(name):
            return relation
        raise DbtDatabaseError(f"relation {name} does not exist")

    def put(self, name: str, kind: str, options: str, columns: Columns | None) -> None:
        self._relations[self.name(name)] = Relation(self.name(name), kind, options, columns)

    def drop(self, name: str) -> None:
        self._relations.pop(self.name(name), None)

    def schemas(self) -> list[str]:
        return sorted({name.schema for name in list(self._relations) if name.schema})

    def relations_in(self, database: str | None, schema: str | None) -> list[Relation]:
        return [
            relation
            for name, relation in list(self._relations.items())
            if database in (None, name.database) and str(name.schema).lower() == str(schema).lower()
        ]

    def apply(self, script: str) -> None:
        """Follows each CREATE, DROP and ALTER of a relation, and accepts anything else unread."""
        for statement in statements(script):
            if match := re.match(CREATE, statement, FLAGS):
                self._create("_".join(match[1].lower().split()), match[2], match[3])
            elif match := re.match(DROP, statement, FLAGS):
                self.drop(match[2])
            elif (match := re.match(ALTER, statement, FLAGS)) and self.find(match[2]):
                self._alter(self.get(match[2]), match[3])

    def query(self, sql: str) -> Answer:
        """Answers a query that has no rows or reads no relation. Anything else is an error."""
        if not tokens(sql):
            raise DbtDatabaseError("the query is empty")
        if tokens(sql)[0] not in ("select", "with", "("):
            return Answer()
        try:
            tree = sqlglot.parse_one(sql, self.dialect)
            names = self._relations_read(tree)
            if not names and not asks_for_no_rows(tree):
                with duckdb.connect(config={"enable_external_access": False}) as engine:
                    clock.share_with(engine)
                    result = engine.execute(tree.sql("duckdb"))
                    header = {column[0]: str(column[1]) for column in result.description}
                    return Answer(header, [list(row) for row in result.fetchall()])
            if not self._relations and names and all(map(is_catalog_view, names)):
                if not tree.find(exp.AggFunc):
                    return Answer(dict.fromkeys(tree.named_selects, "text"))
            elif (columns := self._columns_of(tree)) and asks_for_no_rows(tree):
                return Answer({n: catalog_name(kind, self.dialect) for n, kind in columns.items()})
        except (SqlglotError, duckdb.Error) as error:
            raise DbtDatabaseError(f"the stand-in cannot run this query: {error}") from error
        raise DbtDatabaseError(f"the stand-in has no answer to: {' '.join(sql.split())[:200]}")

    def _identifier(self, text: str) -> str:
        if text[0] in '"`':
            return text[1:-1]
        if self.dialect == "bigquery":
            return text
        return text.upper() if self.dialect == "snowflake" else text.lower()

    def _create(self, kind: str, name: str, rest: str) -> None:
        options, query = split_at_query(rest)
        try:
            if query:
                columns = self._columns_of(sqlglot.parse_one(query, self.dialect))
            else:
                columns = self._definitions(f"create table t {options}")
        except (SqlglotError, DbtDatabaseError):
            columns = None
        self.put(name, kind, options, columns)

    def _alter(self, relation: Relation, action: str) -> None:
        if match := re.match(rf"rename\s+to\s+({NAME})", action, FLAGS):
            del self._relations[relation.name]
            renamed = self.name(match[1])
            relation.name = (
                renamed if renamed.schema else relation.name._replace(table=renamed.table)
            )
            self._relations[relation.name] = relation
        elif relation.columns is not None:
            self._alter_columns(relation.columns, action)

    def _alter_columns(self, columns: Columns, actions: str) -> None:
        if match := re.match(rf"rename\s+column\s+({PART})\s+to\s+({PART})", actions, FLAGS):
            columns[self._identifier(match[2])] = columns.pop(self._identifier(match[1]))
            return
        for verb, items in re.findall(ADD_OR_DROP, actions, FLAGS):
            if verb.lower() == "add":
                listed = items if items.startswith("(") else f"({items})"
                columns.update(self._definitions(f"create table t {listed}") or {})
            else:
                for name in re.findall(PART, items):
                    columns.pop(self._identifier(name), None)

    def _definitions(self, create: str) -> Columns | None:
        found = sqlglot.parse_one(create, self.dialect).find(exp.Schema)
        definitions = (
            [c for c in found.expressions if isinstance(c, exp.ColumnDef)] if found else []
        )
        return {self._identifier(c.this.sql(self.dialect)): c.kind for c in definitions} or None

    def _relations_read(self, tree: Any) -> list[Any]:
        sources = (source for scope in traverse_scope(tree) for source in scope.sources.values())
        tables = (source for source in sources if isinstance(source, exp.Table))
        return [table for table in tables if isinstance(table.this, exp.Identifier)]

    def _columns_of(self, tree: Any) -> Columns | None:
        """A query's columns, or None where a star stands for columns that are not known."""
        schema = {}
        for number, table in enumerate(self._relations_read(tree)):
            relation = self.find(".".join(part.sql(self.dialect) for part in table.parts))
            if relation and relation.columns:
                # One flat name for each relation, since theirs have one to three parts.
                schema[f"t{number}"] = {
                    exp.to_identifier(name, quoted=True).sql(self.dialect): kind
                    for name, kind in relation.columns.items()
                }
            alias = table.args.get("alias") or exp.TableAlias(this=table.this)
            table.replace(exp.Table(this=exp.to_identifier(f"t{number}"), alias=alias))
        resolved = qualify(
            tree, dialect=self.dialect, schema=schema, validate_qualify_columns=False
        )
        selected = annotate_types(resolved, schema=schema, dialect=self.dialect).selects
        if any(column.is_star for column in selected):
            return None
        return {column.output_name: known_or_text(column.type) for column in selected}


ADD_OR_DROP = r"\b(add|drop)\s+columns?\s+(.*?)[\s,]*(?=\b(?:add|drop)\s+column|$)"


def known_or_text(kind: Any) -> Any:
    return exp.DataType.build("text") if not kind or kind.is_type("unknown", "null") else kind


def is_catalog_view(table: Any) -> bool:
    return bool(re.search(r"information_schema|\b(pg|svv)_", table.sql(), FLAGS))


def asks_for_no_rows(tree: Any) -> bool:
    clauses = [tree.args[key].sql().lower() for key in ("where", "limit") if tree.args.get(key)]
    return bool({"where false", "where 1 = 0", "where 0 = 1", "limit 0"}.intersection(clauses))


def statements(script: str) -> Iterator[str]:
    """Each statement of a script, from its first token to its last."""
    found = (match for match in TOKEN.finditer(script) if not match[0].startswith(("--", "/*")))
    for is_end, run in groupby(found, lambda match: match[0] == ";"):
        if not is_end:
            matches = list(run)
            yield script[matches[0].start() : matches[-1].end()]


def split_at_query(text: str) -> tuple[str, str]:
    """The rest of a CREATE, before and after its first AS outside parentheses."""
    depth = 0
    for match in TOKEN.finditer(text):
        depth += (match[0] == "(") - (match[0] == ")")
        if depth == 0 and match[0].lower() == "as":
            query = text[match.end() :].removesuffix("with no schema binding")
            return text[: match.start()], query
    return text, ""
