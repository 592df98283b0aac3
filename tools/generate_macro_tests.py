#!/usr/bin/env python3
"""Writes a package with many macro tests on six dialects, for timing `macroc test`."""

from argparse import ArgumentParser
from pathlib import Path

SETTINGS = "dialects: [duckdb, postgres, redshift, snowflake, bigquery, spark]\n"

SOURCES = "sources: [{name: raw, tables: [{name: sales}]}]\n"

MACROS = """\
{% macro money_N(column, scale=2) %}
  {{ return(adapter.dispatch('money_N')(column, scale)) }}
{% endmacro %}

{% macro default__money_N(column, scale) -%}
  {% if scale < 0 %}{{ exceptions.raise_compiler_error('a scale cannot be negative') }}{% endif %}
  round(cast({{ column }} / {{ var('unit', 100) }}.0 as {{ dbt.type_numeric() }}), {{ scale }})
{%- endmacro %}

{% macro bigquery__money_N(column, scale) -%}
  safe_cast({{ default__money_N(column, scale) }} as numeric)
{%- endmacro %}

{% macro report_N(relation, statuses) %}
  select
    {{ dbt_utils.generate_surrogate_key(['shop_id', 'day']) }} as report_key,
    {% for status in statuses %}
    sum(case when status = '{{ status }}' then {{ money_N('amount') }} end) as {{ status }}_N,
    {% endfor %}
    max({{ dbt.dateadd('day', 7, 'day') }}) as due
  from {{ relation }}
  group by 1
{% endmacro %}

{% macro names_N(prefix) %}{{ return([prefix ~ '_a', prefix ~ '_b']) }}{% endmacro %}
"""

TESTS = """\
macro_tests:
  - {name: plain_N, macro: money_N, args: [amount]}
  - {name: scaled_N, macro: money_N, args: {column: fee, scale: 4}}
  - {name: unit_N, macro: money_N, args: [amount], overrides: {vars: {unit: 1N}}}
  - {name: negative_N, macro: money_N, args: [amount, -1], expect: {error: negative}}
  - {name: names_N, macro: names_N, args: [x], expect: {value: [x_a, x_b]}}
  - {name: report_N, macro: report_N, args: ["source('raw', 'sales')", [paid, void, open]]}
  - name: mocked_N
    macro: report_N
    args: [sales, [paid]]
    overrides: {macros: {money_N: amount}}
  - name: inline_N
    render: "{{ names_N('y') | join(', ') }}"
    expect: {sql: "y_a, y_b"}
  - name: star_N
    render: "select {{ dbt_utils.star(source('raw', 'sales'), except=['id']) }} from sales"
    given: [{input: "source('raw', 'sales')", columns: {id: int, fee_N: int, day: date}}]
  - name: canned_N
    render: "{{ report_N('sales', run_query('select status from statuses').columns[0]) }}"
    given: [{query_contains: from statuses, rows: [{status: paid}, {status: late}]}]
"""

TESTS_PER_FILE = 10


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tests", type=int, default=1000)
    options = parser.parse_args()
    files = {
        "dbt_project.yml": "name: bench\n",
        "macroc.yml": SETTINGS,
        "models/sources.yml": SOURCES,
    }
    for index in range(options.tests // TESTS_PER_FILE):
        files[f"macros/group_{index}.sql"] = MACROS.replace("N", str(index))
        files[f"macro_tests/group_{index}.yml"] = TESTS.replace("N", str(index))
    for name, text in files.items():
        path = options.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
