/** Embedded DuckDB, sealed off from files, the network and extensions. */
package dev.macroc.warehouse.duckdb;
