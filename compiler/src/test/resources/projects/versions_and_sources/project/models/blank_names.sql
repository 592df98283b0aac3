{{ source('blank', 'events') }}
