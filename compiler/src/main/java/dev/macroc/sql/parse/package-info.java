/**
 * SQL text to the tree of {@code dev.macroc.sql.tree}, for each dialect. The parser itself is
 * generated from Calcite's grammar and {@code src/main/codegen}; here are its lexer, the helpers
 * that its productions call, and its error messages.
 */
package dev.macroc.sql.parse;
