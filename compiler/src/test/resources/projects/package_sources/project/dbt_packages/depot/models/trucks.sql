select '{{ this }} {{ own_version() }}' from {{ source('yard', 'trucks') }}, {{ source('yard', 'bays') }}
