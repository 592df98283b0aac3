select 1 as id, 'apple' as name, 'fruit' as kind, 'Red one' as note, cast(1.50 as decimal(5, 2)) as price, date '2024-01-31' as sold, timestamp '2024-01-31 23:30:10' as seen
union all select 2, 'pear', 'fruit', 'green', 2.25, date '2024-02-29', timestamp '2024-03-10 01:00:00'
union all select 3, 'leek', 'veg', null, null, date '2023-12-31', timestamp '2023-12-31 12:00:00'
union all select 4, 'fig', 'fruit', 'Él ', 0.75, null, null
union all select 5, 'salt', null, '', 0.10, date '2024-06-02', timestamp '2024-06-02 00:00:00'
union all select 6, 'kale', 'veg', '2024-05-06', 3.00, date '2024-06-03', timestamp '2024-06-03 00:00:01'
