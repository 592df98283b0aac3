select '{{ config.get("begin") }}'
