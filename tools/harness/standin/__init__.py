"""Runs inside dbt's virtual environment, and takes the place of every connection."""
