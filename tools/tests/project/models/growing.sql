{{ config(materialized='incremental', on_schema_change='append_new_columns') }}
-- depends_on: {{ ref('broken') }}
select id {% if is_incremental() %}, pay {% endif %} from {{ ref('people') }}
