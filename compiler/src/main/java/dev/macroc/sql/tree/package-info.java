/**
 * The tree that the parser builds: Calcite's nodes, and ours where Calcite has no slot.
 *
 * <p>A <b>query</b> is a {@link dev.macroc.sql.tree.Select}, a {@code SqlWith} around the rest of
 * the query, a {@code SqlOrderBy} (which also holds LIMIT, TOP and OFFSET), or a call of a set
 * operator, {@code VALUES} or {@code OPAQUE_QUERY}. {@code TABLE t} and a bare {@code FROM t} are
 * {@code SELECT * FROM t}.
 *
 * <p>A <b>table</b> in FROM is a {@code SqlIdentifier}, a query, a {@code SqlJoin}, {@code
 * SqlAsofJoin}, {@code SqlPivot}, {@code SqlUnpivot} or {@code SqlMatchRecognize}, or a call of one
 * of the table operators.
 *
 * <p>An <b>expression</b> is a {@code SqlIdentifier}, {@code SqlLiteral}, {@code SqlCase} (which
 * keeps its operand and its missing ELSE as written), {@code SqlLambda}, {@link
 * dev.macroc.sql.tree.FunctionCall}, {@link dev.macroc.sql.tree.Star}, or a call of one of the
 * {@link dev.macroc.sql.tree.Operators}. Every identifier in an expression names a column or a
 * lambda's parameter: fields and argument names are string literals, types are {@link
 * dev.macroc.sql.tree.TypeName}s, and the {@code day} of {@code dateadd(day, 1, d)} is a {@code
 * SqlIntervalQualifier} whose {@code timeFrameName} is in lower case.
 *
 * <p>Names keep the case they were written in, and {@code isComponentQuoted} tells whether they
 * were quoted. Parentheses that only group leave no node. Chains of binary operators lean left, so
 * a tree can be as deep as a chain is long.
 */
package dev.macroc.sql.tree;
