package dev.macroc.lsp;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DeclarationParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The protocol's {@code textDocument/} methods. */
final class TextService implements TextDocumentService {
  private final Editor editor;

  TextService(Editor editor) {
    this.editor = editor;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    if (Requests.isFile(item.getUri())) {
      editor.edited(
          Requests.file(item.getUri()),
          new Buffer(item.getUri(), item.getVersion(), item.getText()));
    }
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier id = params.getTextDocument();
    Buffer before = Requests.isFile(id.getUri()) ? editor.buffer(Requests.file(id)) : null;
    if (before != null) {
      int version = Objects.requireNonNullElse(id.getVersion(), before.version() + 1);
      editor.edited(Requests.file(id), before.changed(version, params.getContentChanges()));
    }
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    if (Requests.isFile(params.getTextDocument().getUri())) {
      editor.changedOnDisk(Set.of(Requests.file(params.getTextDocument())));
    }
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    if (Requests.isFile(params.getTextDocument().getUri())) {
      editor.closed(Requests.file(params.getTextDocument()));
    }
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return at(
        params,
        Either.forLeft(List.of()),
        document -> Either.forLeft(new Navigation(document).definition(params.getPosition())));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      declaration(DeclarationParams params) {
    return at(
        params,
        Either.forLeft(List.of()),
        document -> Either.forLeft(new Navigation(document).declaration(params.getPosition())));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    boolean withDeclaration = params.getContext().isIncludeDeclaration();
    return at(
        params,
        List.of(),
        document -> new Navigation(document).references(params.getPosition(), withDeclaration));
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return at(
            params,
            Optional.<Hover>empty(),
            document -> new Hovers(document).at(params.getPosition()))
        .thenApply(hover -> hover.orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return at(
        params,
        Either.forLeft(List.of()),
        document -> Either.forLeft(new Completions(document).at(params.getPosition())));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    TextDocumentIdentifier id = params.getTextDocument();
    List<String> only = params.getContext().getOnly();
    boolean offered =
        Requests.isFile(id.getUri())
            && Projects.rootOf(Requests.file(id)).isPresent()
            && (only == null || only.contains(CodeActionKind.Source));
    return CompletableFuture.completedFuture(
        offered
            ? List.of(
                action("Preview the compiled SQL", id, View.Mode.COMPILED),
                action("Preview the statements of a run", id, View.Mode.PLAN))
            : List.of());
  }

  private static Either<Command, CodeAction> action(
      String title, TextDocumentIdentifier id, View.Mode mode) {
    CodeAction action = new CodeAction(title);
    action.setKind(CodeActionKind.Source);
    action.setCommand(
        new Command(
            title,
            Server.SHOW_PREVIEW,
            List.of(new PreviewParams(id, null, null, mode.toString()))));
    return Either.forRight(action);
  }

  /** A position means nothing in a later text, so an edit ends a request about one. */
  private <T> CompletableFuture<T> at(
      TextDocumentPositionParams params, T nothing, Function<Document, T> work) {
    if (!Requests.isFile(params.getTextDocument().getUri())) {
      return CompletableFuture.completedFuture(nothing);
    }
    Path file = Requests.file(params.getTextDocument());
    Buffer asked = editor.buffer(file);
    return editor.ask(
        file,
        nothing,
        document -> {
          if (!Objects.equals(editor.buffer(file), asked)) {
            throw Requests.failing(ResponseErrorCode.ContentModified, "the document has changed");
          }
          return work.apply(document);
        });
  }
}
