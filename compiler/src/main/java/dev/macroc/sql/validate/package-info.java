/**
 * Finds what a warehouse would reject in a parsed statement, and infers a query's columns.
 *
 * <p>It is one pass over Calcite's tree. Every name resolves as found, missing or unknown, and only
 * what is provably wrong in the dialect is reported.
 */
package dev.macroc.sql.validate;
