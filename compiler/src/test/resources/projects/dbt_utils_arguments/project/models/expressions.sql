{{ dbt_utils.generate_surrogate_key(['a', 1]) }}
{{ dbt_utils.safe_add(('a', 1)) }}
{{ dbt_utils.haversine_distance(1, 2.5, -3, -4, 'km') }}
{{ dbt_utils.pivot('c', ['Red x', '1b'], true, 'max', '<>', 'Pre ', ' Suf', 'yes', 'no', false, true) }}
{{ dbt_utils.nullcheck([api.Column('a', 'text'), api.Column('b', 'integer')]) }}
{% for text in ['Two  words--joined ca$h é_9.', '13 a', ' 1', '', none, 12] %}[{{ dbt_utils.slugify(text) }}]{% endfor %}
{% for bound in [0.5, 1, 2, 3, 1024, 1025] %}[{{ dbt_utils.get_powers_of_two(bound) }}]{% endfor %}
{{ dbt_utils.get_tables_by_prefix_sql('raw', 'event_', '%old', 'lake') }}
