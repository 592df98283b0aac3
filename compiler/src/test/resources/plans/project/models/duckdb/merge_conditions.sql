{{ config(materialized='incremental', incremental_strategy='merge', unique_key='id', merge_update_condition='1 = 1', merge_insert_condition='2 = 2', merge_update_set_expressions={'name': "'x'"}, merge_returning_columns=['id', 'name']) }}
select * from {{ ref('base') }}
