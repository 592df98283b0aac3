create table people (id integer, name text, team text, pay double precision, hired date);
create table teams (id integer, team text, city text);
create table orders (order_id bigint, person_id integer, amount numeric(10,2), placed_at timestamp, paid boolean, note varchar(20));
create table kinds (s smallint, i integer, b bigint, n numeric(10,2), r real, f double precision, t text, v varchar(20), o boolean, d date, tm time, ts timestamp, tz timestamptz, iv interval, j json, u uuid, a integer[]);
