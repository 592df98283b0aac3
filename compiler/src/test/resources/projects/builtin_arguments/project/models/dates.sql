select
  {{ dates_in_range('20240228', '20240301') }},
  {{ dates_in_range('2024-01-30', in_fmt='%Y-%m-%d', out_fmt='%d') }},
  {{ partition_range('20240101, 20240103') }}
