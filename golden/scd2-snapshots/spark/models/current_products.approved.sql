select * from dev_snapshots.products_by_check
where (dbt_valid_to is null or dbt_valid_to = cast('9999-12-31' as timestamp)) and coalesce(dbt_is_deleted, 'False') <> 'True'
