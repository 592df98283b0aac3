select {{ function('next_one') }}(1) from {{ ref('ending') }}
