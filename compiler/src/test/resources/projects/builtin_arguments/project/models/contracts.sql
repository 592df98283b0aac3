{{ get_empty_schema_sql({'a': {'name': 'a', 'data_type': 'int'}, 'B b': {'name': 'B b', 'data_type': 'string', 'quote': true}}) }}
