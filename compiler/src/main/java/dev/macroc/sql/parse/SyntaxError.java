package dev.macroc.sql.parse;

/** Why a statement cannot be read, and the characters at fault ({@code end} is exclusive). */
public record SyntaxError(int start, int end, String message) {}
