/**
 * The language server. {@link dev.macroc.lsp.Server} speaks the protocol, {@code Scheduler} runs
 * all work on one thread, and each feature is a function of a {@code Document}.
 */
package dev.macroc.lsp;
