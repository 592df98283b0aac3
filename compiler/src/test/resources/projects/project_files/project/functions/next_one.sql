x + {{ var('scoped') }}
