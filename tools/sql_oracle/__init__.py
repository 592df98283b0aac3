"""Real databases as the judges of SQL validation."""
