package dev.macroc.warehouse.described;

import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.List;

/** A table on embedded DuckDB, and its name there as SQL. */
record Loaded(String name, List<DuckDb.Column> columns) {}
