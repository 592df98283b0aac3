/**
 * Checks the SQL of a project's nodes, and leads each finding back to the line that wrote it.
 *
 * <p>The columns of tables come from the described warehouse, which infers each model's only once.
 */
package dev.macroc.check;
