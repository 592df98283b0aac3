select
  '{{ generate_schema_name(" x ", model) }}|{{ generate_schema_name(none, model) }}|{{ generate_schema_name_for_env("x", model) }}',
  '{{ generate_database_name("x", model) }}|{{ generate_database_name(none, model) }}',
  '{{ generate_alias_name(" x ", model) }}|{{ generate_alias_name(none, {"name": "n", "version": 1.2}) }}',
  '{{ make_intermediate_relation(this) }}|{{ make_backup_relation(this, "view").type }}',
  '{{ make_intermediate_relation(this.incorporate(path={"identifier": "a" * 60})).identifier }}'
