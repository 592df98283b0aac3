"""The reference harness. Only the `standin` package needs more than the standard library."""
