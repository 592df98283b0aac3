{#- The white space that a macro brings with it keeps it apart from its neighbours. -#}
select
{{- cast('a', 'int') -}} as a, not
{{- length('a') }} > 0, not
{{- replace('a', 'b', 'c') -}} = 'a'
from t
{{- except() -}}
select 1
