package dev.macroc.lsp;

import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of {@code macroc/preview}. What is left out is as the server was started.
 *
 * @param mode {@code compiled} or {@code plan}
 */
public record PreviewParams(
    TextDocumentIdentifier textDocument,
    @Nullable String dialect,
    @Nullable String scenario,
    @Nullable String mode) {}
