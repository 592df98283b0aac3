/**
 * Derives the types of expressions with Calcite's type system, and tells which uses of a type a
 * dialect refuses. The rules are data, in {@link dev.macroc.dialect.Vocabulary}.
 */
package dev.macroc.sql.validate.type;
