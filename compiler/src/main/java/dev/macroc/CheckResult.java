package dev.macroc;

import dev.macroc.check.Summary;

/**
 * What a check found, and how much it could see.
 *
 * @param result its diagnostics hold the findings, and a node with an error among them has failed
 */
public record CheckResult(Result result, Summary summary) {}
