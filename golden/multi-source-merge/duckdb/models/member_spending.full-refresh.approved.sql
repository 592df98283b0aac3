create table "analytics"."dev"."member_spending__dbt_tmp" as (
    select
        members.member_id,
        members.name,
        count(purchases.purchase_id) as purchases,
        coalesce(sum(purchases.amount), 0) as total_spent,
        max(purchases.loaded_at) as last_loaded_at
    from "analytics"."dev"."members" as members
    left join "analytics"."club"."purchases" as purchases on purchases.member_id = members.member_id
    group by members.member_id, members.name
);

alter table "analytics"."dev"."member_spending" rename to "member_spending__dbt_backup";

alter table "analytics"."dev"."member_spending__dbt_tmp" rename to "member_spending";

drop table if exists "analytics"."dev"."member_spending__dbt_backup" cascade;
