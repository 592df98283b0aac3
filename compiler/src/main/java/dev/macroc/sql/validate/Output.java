package dev.macroc.sql.validate;

/**
 * One column of a select list, and its expression.
 *
 * @param aliased whether it has a name of its own, rather than that of a column or function
 */
record Output(Column column, Term term, boolean aliased) {}
