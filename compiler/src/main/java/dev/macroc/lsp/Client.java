package dev.macroc.lsp;

import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** An editor, as the server calls it. */
public interface Client extends LanguageClient {
  /** Files have changed on disk, so a preview may have too. */
  @JsonNotification("macroc/filesChanged")
  void filesChanged();
}
