{{ this }} {{ config.get('schema') is string }}
