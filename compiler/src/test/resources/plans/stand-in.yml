# What the stand-in answers while dbt is recorded.
queries:
  - {match: 'current_warehouse\(\)', columns: {warehouse: text}, rows: [[small]]}
  - {match: "show parameters like 'query_tag'", columns: {key: text, value: text}, rows: [[QUERY_TAG, '']]}
  - {match: dbt_internal_test, columns: {failures: int, should_warn: bool, should_error: bool}, rows: [[0, false, false]]}
  # A relation that keeps its grants has those of its first run.
  - match: role_table_grants|has_table_privilege|object_privileges
    columns: {grantee: text, privilege_type: text}
    rows: [[ann, select], [bob, select], [cy, insert]]
  - match: ^\s*show grants on "?analytics
    columns: {grantee_name: text, privilege: text, granted_to: text}
    rows: [[ann, select, ROLE], [bob, select, ROLE], [cy, insert, ROLE]]
  - match: ^\s*show grants on dev
    columns: {Principal: text, ActionType: text, ObjectType: text}
    rows: [[ann, select, TABLE], [bob, select, TABLE], [cy, insert, TABLE]]
  # The columns of a table that is partitioned by ingestion time, asked for behind a header.
  - match: ^\s*set x = 1;\s*select \* from
    columns: {id: INT64, name: STRING, seen_at: TIMESTAMP}
