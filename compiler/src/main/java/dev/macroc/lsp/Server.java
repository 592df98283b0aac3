package dev.macroc.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.macroc.Options;
import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;

/** The language server: the protocol's life cycle, its commands, and {@code macroc/preview}. */
public final class Server implements LanguageServer {
  static final String SHOW_PREVIEW = "macroc.showPreview";

  private final CompletableFuture<Client> client = new CompletableFuture<>();
  private final CompletableFuture<Boolean> exited = new CompletableFuture<>();
  private final Editor editor;
  private volatile boolean shutDown;
  private volatile boolean showsDocuments;

  private Server(Function<Path, Options> options) {
    editor = new Editor(options, client::join);
  }

  /**
   * Serves one editor until it leaves.
   *
   * @param options the settings for the project in a folder
   * @param nearby a folder in the project that is most likely to be asked about
   * @return whether the editor asked for a shutdown first
   */
  public static boolean serve(
      InputStream in, OutputStream out, Function<Path, Options> options, Path nearby)
      throws IOException {
    Server server = new Server(options);
    ExecutorService reading = Executors.newSingleThreadExecutor();
    try (Editor editor = server.editor) {
      // Reading the project and loading the protocol's classes each take a core for a while.
      editor.start();
      Projects.rootOf(nearby.toAbsolutePath().normalize()).ifPresent(editor::preload);
      Launcher<Client> launcher =
          new Launcher.Builder<Client>()
              .setLocalService(server)
              .setRemoteInterface(Client.class)
              .setInput(in)
              .setOutput(out)
              .setExecutorService(reading)
              .setExceptionHandler(Requests::error)
              .create();
      server.client.complete(launcher.getRemoteProxy());
      var unused = launcher.startListening();
      // The one thread comes to this when the input has ended.
      reading.execute(server::exit);
      return server.exited.join();
    } finally {
      reading.shutdown();
    }
  }

  /** The SQL of a document as it stands in the editor. */
  @JsonRequest("macroc/preview")
  public CompletableFuture<Preview> preview(PreviewParams params) {
    return editor.preview(View.of(params));
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    showsDocuments =
        Optional.ofNullable(params.getCapabilities())
            .map(ClientCapabilities::getWindow)
            .map(WindowClientCapabilities::getShowDocument)
            .filter(ShowDocumentCapabilities::isSupport)
            .isPresent();
    Stream.ofNullable(params.getWorkspaceFolders())
        .flatMap(List::stream)
        .map(WorkspaceFolder::getUri)
        .filter(Requests::isFile)
        .flatMap(uri -> Projects.rootOf(Requests.file(uri)).stream())
        .findFirst()
        .ifPresent(editor::preload);
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("macroc")));
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    ServerCapabilities offered = new ServerCapabilities();
    offered.setTextDocumentSync(sync);
    offered.setDefinitionProvider(true);
    offered.setDeclarationProvider(true);
    offered.setReferencesProvider(true);
    offered.setHoverProvider(true);
    offered.setCompletionProvider(new CompletionOptions(false, Completions.TRIGGERS));
    offered.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.Source)));
    offered.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(SHOW_PREVIEW)));
    offered.setExperimental(
        Map.of(
            "macroc",
            Map.of(
                "dialect",
                names(Dialect.values()),
                "scenario",
                names(Scenario.values()),
                "mode",
                names(View.Mode.values()))));
    return offered;
  }

  private static List<String> names(Object[] choices) {
    return Stream.of(choices).map(String::valueOf).toList();
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    exited.complete(shutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {
    // The server sends no traces.
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return new TextService(editor);
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new Commands();
  }

  /** The protocol's {@code workspace/} methods. */
  private final class Commands implements WorkspaceService {
    @Override
    public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
      List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
      if (!params.getCommand().equals(SHOW_PREVIEW)
          || arguments.size() != 1
          || !(arguments.get(0) instanceof JsonObject json)) {
        throw Requests.invalid(
            "the one command is " + SHOW_PREVIEW + ", which takes what macroc/preview does");
      }
      View view = View.of(new Gson().fromJson(json, PreviewParams.class));
      return editor.previewFile(view).thenApply(this::show);
    }

    private Object show(Path file) {
      String uri = file.toUri().toString();
      if (showsDocuments) {
        ShowDocumentParams shown = new ShowDocumentParams(uri);
        shown.setTakeFocus(true);
        var unused = client.join().showDocument(shown);
      } else {
        client.join().showMessage(new MessageParams(MessageType.Info, "The preview is in " + file));
      }
      return uri;
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
      editor.changedOnDisk(
          params.getChanges().stream()
              .map(FileEvent::getUri)
              .filter(Requests::isFile)
              .map(Requests::file)
              .collect(Collectors.toSet()));
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
      // The settings are the command line's.
    }
  }
}
