{% macro haversine_distance(lat1, lon1, lat2, lon2, unit='mi') %}
  {% do return(adapter.dispatch('haversine_distance', 'dbt_utils')(lat1, lon1, lat2, lon2, unit)) %}
{% endmacro %}

{% macro default__haversine_distance(lat1, lon1, lat2, lon2, unit='mi') %}
  {% do return(dbt_utils._haversine(
    '(sin(radians(({} - {}) / 2)))'.format(lat2, lat1),
    '(sin(radians(({} - {}) / 2)))'.format(lon2, lon1),
    'radians({})'.format(lat1),
    'radians({})'.format(lat2),
    unit)) %}
{% endmacro %}

{# BigQuery has no radians(). #}
{% macro bigquery__haversine_distance(lat1, lon1, lat2, lon2, unit='mi') %}
  {% set from_lat = dbt_utils.degrees_to_radians(lat1) %}
  {% set to_lat = dbt_utils.degrees_to_radians(lat2) %}
  {% do return(dbt_utils._haversine(
    'sin(({} - {}) / 2)'.format(to_lat, from_lat),
    'sin(({} - {}) / 2)'.format(dbt_utils.degrees_to_radians(lon2), dbt_utils.degrees_to_radians(lon1)),
    from_lat,
    to_lat,
    unit)) %}
{% endmacro %}

{% macro degrees_to_radians(degrees) -%}
  acos(-1) * {{ degrees }} / 180
{%- endmacro %}

{# The sines are of half the difference in latitude and in longitude. 3961 is the Earth's radius in miles. #}
{% macro _haversine(lat_sine, lon_sine, from_lat, to_lat, unit) %}
  2 * 3961 * asin(sqrt(
    power({{ lat_sine }}, 2)
    + cos({{ from_lat }}) * cos({{ to_lat }}) * power({{ lon_sine }}, 2)
  )) * {{ dbt_utils._choose('unit', unit, {'mi': 1, 'km': 1.60934}) }}
{%- endmacro %}
