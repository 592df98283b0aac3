{{ config(pre_hook=[before_begin('select 2'), 'select {{ this }}'], alias='  padded  ', group='finance', contract={'enforced': false}) }}
select '{{ this }}' {% if execute %}-- {{ model.depends_on.nodes }} {{ pre_hooks }} {{ post_hooks }} {{ model.group }} {{ model.contract }}{% endif %}
