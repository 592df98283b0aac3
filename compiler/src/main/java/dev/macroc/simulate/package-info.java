/**
 * Runs a project through a history of source data on embedded DuckDB.
 *
 * <p>Nothing here knows how a snapshot or an incremental model is built: each step runs the same
 * materialization macros that {@code plan} shows, against a database that executes them.
 */
package dev.macroc.simulate;
