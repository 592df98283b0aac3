{# What runs around a materialization. #}

{% macro run_hooks(hooks, inside_transaction=True) %}
  {% set due = hooks | selectattr('transaction', 'equalto', inside_transaction) | list %}
  {% if due and not inside_transaction %}
    {% do dbt._leave_transaction() %}
  {% endif %}
  {% for hook in due %}
    {% set text = render(hook.get('sql')) | trim %}
    {% if text %}
      {% do dbt._send(text, auto_begin=inside_transaction) %}
    {% endif %}
  {% endfor %}
{% endmacro %}

{% macro _leave_transaction() %}
  {% do dbt._send('commit;', auto_begin=false) %}
{% endmacro %}

{% macro _run_all_pre_hooks() %}
  {% do run_hooks(pre_hooks, inside_transaction=false) %}
  {% do run_hooks(pre_hooks, inside_transaction=true) %}
{% endmacro %}

{# The end of a run in a transaction. The caller's block tidies up once the work is committed. #}
{% macro _commit() %}
  {% do adapter.commit() %}
  {% do caller() %}
  {% do run_hooks(post_hooks, inside_transaction=false) %}
{% endmacro %}

{% macro make_hook_config(sql, inside_transaction) %}
  {{ tojson({'sql': sql, 'transaction': inside_transaction}) }}
{% endmacro %}

{% macro before_begin(sql) %}
  {{ make_hook_config(sql, inside_transaction=false) }}
{% endmacro %}

{% macro in_transaction(sql) %}
  {{ make_hook_config(sql, inside_transaction=true) }}
{% endmacro %}

{% macro after_commit(sql) %}
  {{ make_hook_config(sql, inside_transaction=false) }}
{% endmacro %}

{# Session settings that an adapter changes for one node, whatever its materialization. #}

{% macro _enter_node() %}
{% endmacro %}

{% macro _leave_node() %}
{% endmacro %}
