package dev.macroc.jinja;

/** A text, and where its parts were written. */
public record Rendered(String text, SourceMap sourceMap) {}
