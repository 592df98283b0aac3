package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;

/** A fault in a SQL text, between two of its offsets. The diagnostic has no span yet. */
public record Finding(Diagnostic diagnostic, int start, int end) {}
