/**
 * A database that exists only as a description.
 *
 * <p>Everything is lazy and remembered: a table's columns, their types and its rows are each worked
 * out when a template first needs them. A node sees only sources, seeds, what the user describes
 * and its own ancestors, so the work for one table waits only on tables above it in the graph. That
 * rules out deadlock, and makes each answer independent of the order in which nodes render.
 */
package dev.macroc.warehouse.described;
