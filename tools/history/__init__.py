"""Histories of source data, run through real dbt on a real database."""
