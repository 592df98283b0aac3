create temporary table "member_spending__dbt_tmp" as (
    with changed as (
        select members.member_id
        from "analytics"."dev"."members" as members
        left join "analytics"."dev"."member_spending" as known on known.member_id = members.member_id
        left join "analytics"."club"."purchases" as purchases on purchases.member_id = members.member_id
        where known.member_id is null
            or known.name <> members.name
            or purchases.loaded_at > known.last_loaded_at
            or (purchases.loaded_at is not null and known.last_loaded_at is null)
    )
    select
        members.member_id,
        members.name,
        count(purchases.purchase_id) as purchases,
        coalesce(sum(purchases.amount), 0) as total_spent,
        max(purchases.loaded_at) as last_loaded_at
    from "analytics"."dev"."members" as members
    left join "analytics"."club"."purchases" as purchases on purchases.member_id = members.member_id
    where members.member_id in (select member_id from changed)
    group by members.member_id, members.name
);

merge into "analytics"."dev"."member_spending" as DBT_INTERNAL_DEST
using "member_spending__dbt_tmp" as DBT_INTERNAL_SOURCE
    on ((DBT_INTERNAL_SOURCE.member_id = DBT_INTERNAL_DEST.member_id))
when matched then update set
    "member_id" = DBT_INTERNAL_SOURCE."member_id",
    "name" = DBT_INTERNAL_SOURCE."name",
    "purchases" = DBT_INTERNAL_SOURCE."purchases",
    "total_spent" = DBT_INTERNAL_SOURCE."total_spent",
    "last_loaded_at" = DBT_INTERNAL_SOURCE."last_loaded_at"
when not matched then insert ("member_id", "name", "purchases", "total_spent", "last_loaded_at")
values ("member_id", "name", "purchases", "total_spent", "last_loaded_at");
