select 1 as one
{%- for type in [
    'text', 'TEXT', 'string', 'varchar', 'character', 'character varying', 'char', 'int', 'integer',
    'int2', 'int64', 'bigint', 'tinyint', 'byteint', 'hugeint', 'ubigint', 'long', 'serial',
    'numeric', 'decimal', 'number', 'bignumeric', 'decimal(10,2)', 'real', 'float', 'float64',
    'double', 'double precision'] %}
{%- set c = api.Column('a', type) %}
-- {{ type }}: {{ c.data_type }} {{ c.literal('x') }} {{ [c.is_string(), c.is_integer(), c.is_numeric(), c.is_float(), c.is_number()] }}
{%- endfor %}
-- {{ api.Column('a"b', 'text') }} {{ api.Column('a"b', 'text').quoted }} {{ api.Column('a', 'text') == api.Column('a', 'text') }}
-- {{ api.Column.numeric_type('x', 3, none) }} {{ api.Column.numeric_type('x', 3, 0) }} {{ api.Column('a', 'text').string_type(3) }}
{%- if target.type == 'bigquery' %}
-- {{ api.Column('a', 'INT64', mode='REPEATED') }} {{ api.Column('a', 'string').string_size() }}
{%- else %}
{%- for type in ['text', 'TEXT', 'varchar', 'CHARACTER VARYING'] %}
-- {{ api.Column('a', type, 5).data_type }} {{ api.Column('a', type, 5).string_size() }} {{ api.Column('a', type, 5).can_expand_to(api.Column('a', 'varchar', 9)) }}
{%- endfor %}
{%- for type in ['DECIMAL(10, 2)', 'NUMBER(38,0)', 'timestamp(3) with time zone', 'int[]', 'varchar (3)', "VARCHAR(3) COLLATE 'en-ci'"] %}
{%- set c = api.Column.from_description('a', type) %}
-- {{ [c.dtype, c.char_size, c.numeric_precision, c.numeric_scale, c.expanded_data_type] }}
{%- endfor %}
{%- endif %}
{%- if target.type == 'duckdb' %}
-- {{ api.Column('a', 'STRUCT(x INTEGER, "y z" STRUCT(q DECIMAL(3,1)))').flatten() }}
{%- endif %}
