select '{{ this }}', '{{ model.version }}'
