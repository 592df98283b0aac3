{# Makes any value fit to be an unquoted column name. #}
{% macro slugify(string) %}
  {% if not string %}
    {% do return('') %}
  {% endif %}
  {% set words = modules.re.sub('[ -]+', '_', string | lower) %}
  {% set slug = modules.re.sub('[^a-z0-9_]', '', words) %}
  {% if not slug %}
    {% do exceptions.raise_compiler_error("slugify: '" ~ string ~ "' has no character that can stand in a name") %}
  {% endif %}
  {% do return('_' ~ slug if slug[0] in '0123456789' else slug) %}
{% endmacro %}
