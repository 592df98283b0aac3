"""Builds the release: macroc linked into its own Java runtime, as an archive or a wheel."""
