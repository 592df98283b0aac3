package dev.macroc.testing;

import dev.macroc.compile.node.Messages;
import dev.macroc.jinja.Rendered;
import org.jspecify.annotations.Nullable;

/**
 * What a macro test gives. The first two are null if it failed.
 *
 * @param value what the macro returned, or else its text
 * @param sql that value as text
 */
public record Rendering(@Nullable Object value, @Nullable Rendered sql, Messages messages) {}
