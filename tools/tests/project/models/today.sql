select '{{ run_query('select current_date')[0][0] if execute }}' as today
