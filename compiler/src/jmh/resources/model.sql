{% set names = [] %}
{% for i in range(50) %}{% do names.append('Column_' ~ i) %}{% endfor %}
select
  {% for name in names %}{{ totals(name, ['new', 'paid', 'on hold', 'sent', 'lost']) }}{% endfor %}
  {{ row_key(names) }} as row_key
from orders
