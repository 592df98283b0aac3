package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;

/**
 * A place where a template reads or calls a name that it has not defined.
 *
 * @param name with the attributes that follow it, as in {@code dbt_utils.star}
 */
public record NameUse(String name, Span span, boolean called) {}
