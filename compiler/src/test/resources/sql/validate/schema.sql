create table people (id integer, name text, team text, pay double precision, hired date);
create table teams (id integer, team text, city text);
create table orders (order_id bigint, person_id integer, amount numeric(10,2), placed_at timestamp, paid boolean, note varchar(20));
create table kinds (s smallint, i integer, b bigint, n numeric(10,2), r real, f double precision, t text, v varchar(20), o boolean, d date, tm time, ts timestamp, tz timestamptz, iv interval, j json, u uuid, a integer[]);
-- One row each, so that a cast which can never work fails. Text is NULL, so none fails on its data.
insert into people values (1, null, null, 2.5, '2020-01-02');
insert into teams values (1, null, null);
insert into orders values (1, 1, 250, '2020-01-02', true, null);
insert into kinds values (1, 1, 1, 1, 1, 1, null, null, true, '2020-01-02', '03:04', '2020-01-02', '2020-01-02', '1 day', null, null, null);
