select columns('^(code|kind|doubled)$') from {{ ref('fleeting') }}
