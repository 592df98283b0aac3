{% if execute %}{{ exceptions.raise_compiler_error('broken on purpose') }}{% endif %}
