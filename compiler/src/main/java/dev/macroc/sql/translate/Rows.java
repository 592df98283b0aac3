package dev.macroc.sql.translate;

import java.util.List;

/**
 * A translated query or table.
 *
 * @param columns each with its name in the warehouse, and as its value its name in {@code sql}
 */
record Rows(String sql, List<Scope.Column> columns) {}
