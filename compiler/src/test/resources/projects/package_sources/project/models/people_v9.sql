select '{{ this }} {{ model.columns.keys() | list }} {{ model.primary_key }} {{ model.latest_version }}'
