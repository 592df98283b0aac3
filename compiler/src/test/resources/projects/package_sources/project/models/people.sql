select '{{ this }} {{ model.columns.keys() | list }} {{ model.tags }} {{ model.fqn }}'
