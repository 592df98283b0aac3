package dev.macroc.lsp;

import com.google.common.base.Throwables;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import java.net.URI;
import java.nio.file.Path;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Reads what requests have in common, and words their failures. */
final class Requests {
  private Requests() {}

  static boolean isFile(String uri) {
    return uri.startsWith("file:");
  }

  static Path file(@Nullable TextDocumentIdentifier document) {
    if (document == null || document.getUri() == null) {
      throw invalid("textDocument.uri is missing");
    }
    return file(document.getUri());
  }

  static Path file(String uri) {
    if (!isFile(uri)) {
      throw invalid(uri + " is not a file; save it in a dbt project first");
    }
    try {
      // Path takes only ASCII, and editors differ in what they escape.
      return Path.of(
              URI.create(
                  URI.create(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D"))
                      .toASCIIString()))
          .normalize();
    } catch (IllegalArgumentException e) {
      throw invalid(uri + " is not a file's URI: " + e.getMessage());
    }
  }

  static ResponseErrorException invalid(String message) {
    return failing(ResponseErrorCode.InvalidParams, message);
  }

  static ResponseErrorException failing(ResponseErrorCode code, String message) {
    return new ResponseErrorException(new ResponseError(code, message, null));
  }

  /** What was thrown, without the wrappers of futures and of reflection. */
  static Throwable cause(Throwable thrown) {
    return Throwables.getRootCause(thrown);
  }

  /** An error that an editor can show, with no Java trace. */
  static ResponseError error(Throwable thrown) {
    if (cause(thrown) instanceof ResponseErrorException worded) {
      return worded.getResponseError();
    }
    Diagnostic fault = Fault.explain(cause(thrown));
    String message = (fault.message() + "\n" + String.join("\n", fault.notes())).strip();
    return new ResponseError(ResponseErrorCode.RequestFailed, message, null);
  }
}
