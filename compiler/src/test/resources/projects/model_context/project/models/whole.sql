{% if execute %}{% for key, value in model.items() if key not in ['created_at', 'checksum', 'raw_code', 'unrendered_config', 'config_call_dict', 'unrendered_config_call_dict', 'depends_on'] -%}
-- {{ key }}: {{ value }}
{% endfor %}{% endif %}select * from {{ ref('base') }}
