package dev.macroc.sql.validate;

import org.jspecify.annotations.Nullable;

/**
 * A column of a table or of a query's result.
 *
 * @param name in the letter case in which the warehouse stores it
 * @param type as the warehouse names it, such as {@code character varying(10)}, or null when it is
 *     not certain
 */
public record Field(String name, @Nullable String type) {}
