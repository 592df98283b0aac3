select '{{ config.meta_get("owner") }} {{ config.meta_get("nope", 3) }} {{ config.meta_require("owner") }} {{ config.get("owner") }} {{ config.persist_relation_docs() }}',
 '{{ render("{{ 1 + 1 }}") }} {{ var("nested") }} {{ var("nested").list }} [{{ var("multi_line") }}] {{ sql_now }} {{ dbt_metadata_envs }}',
 '{{ diff_of_two_dicts({"Select": ["A", "b"], "insert": ["c"]}, {"select": ["a"]}) }} {{ set(1, "no") }} {{ zip(1, 2, default="no") }} {{ zip_strict("ab", [1, 2]) | list }}',
 '{{ try_or_compiler_error("failed", local_md5, "x") }} {{ "ref" in context }} {{ context.get("nope", 1) }} {{ "var" in builtins }} {{ fromyaml("[", "bad") }}',
 '{{ invocation_args_dict.which }} {{ flags.EMPTY }} {{ tojson({"é": (1, 2.0)}) }} {{ toyaml([{"a": "1"}]) }} {{ (selected_resources | length) > 0 }} {{ env.name }}'
