{{ config(materialized='ephemeral') }}{{ this }}
