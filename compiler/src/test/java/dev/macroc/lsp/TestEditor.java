package dev.macroc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Futures;
import dev.macroc.TestProject;
import dev.macroc.diagnostic.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.jspecify.annotations.Nullable;

/** An editor that talks to a server in this process, through the real protocol. */
final class TestEditor implements AutoCloseable {
  public interface Remote extends LanguageServer {
    @JsonRequest("macroc/preview")
    CompletableFuture<Preview> preview(PreviewParams params);
  }

  final TestProject project;
  final Remote server;
  final Map<String, String> buffers = new HashMap<>();
  final Semaphore filesChanged = new Semaphore(0);
  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private final Map<String, Integer> versions = new HashMap<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Future<Boolean> served;
  private final Pipe up = Pipe.open();
  private final Pipe down = Pipe.open();
  private int version;

  TestEditor(TestProject project) throws IOException {
    this.project = project;

    served =
        threads.submit(
            () ->
                Server.serve(
                    Channels.newInputStream(up.source()),
                    Channels.newOutputStream(down.sink()),
                    root -> new TestProject(root).options(),
                    project.root()));
    Launcher<Remote> launcher =
        Launcher.createLauncher(
            this,
            Remote.class,
            Channels.newInputStream(down.source()),
            Channels.newOutputStream(up.sink()),
            threads,
            messages -> messages);
    var unused = launcher.startListening();
    server = launcher.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities());
    server.initialize(params).join();
  }

  @JsonNotification("textDocument/publishDiagnostics")
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    published.add(params);
  }

  @JsonNotification("macroc/filesChanged")
  public void filesChanged() {
    filesChanged.release();
  }

  @JsonNotification("window/showMessage")
  public void showMessage(MessageParams params) {}

  @JsonNotification("window/logMessage")
  public void logMessage(MessageParams params) {}

  TextDocumentIdentifier id(String path) {
    return new TextDocumentIdentifier(project.root().resolve(path).toUri().toString());
  }

  /** Gives a file an unsaved text, and the position of the {@code §} that is taken out of it. */
  Position type(String path, String marked) {
    String text = marked.replace("§", "");
    if (buffers.put(path, text) == null) {
      versions.put(path, ++version);
      server
          .getTextDocumentService()
          .didOpen(
              new DidOpenTextDocumentParams(
                  new TextDocumentItem(id(path).getUri(), "sql", version, text)));
    } else {
      change(path, new TextDocumentContentChangeEvent(text));
    }
    List<String> before =
        List.of(marked.substring(0, Math.max(0, marked.indexOf('§'))).split("\r?\n", -1));
    return new Position(before.size() - 1, before.get(before.size() - 1).length());
  }

  void change(String path, TextDocumentContentChangeEvent... changes) {
    versions.put(path, ++version);
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(id(path).getUri(), version), List.of(changes)));
  }

  void discard(String path) {
    buffers.remove(path);
    server.getTextDocumentService().didClose(new DidCloseTextDocumentParams(id(path)));
  }

  Preview preview(String path) {
    return preview(path, null, null, null);
  }

  Preview preview(
      String path, @Nullable String dialect, @Nullable String scenario, @Nullable String mode) {
    return server.preview(new PreviewParams(id(path), dialect, scenario, mode)).join();
  }

  /** The diagnostics of a file's latest text, each as its code and the text that it marks. */
  List<String> diagnostics(String path) throws InterruptedException {
    while (true) {
      PublishDiagnosticsParams next = published.take();
      if (next.getUri().equals(id(path).getUri())
          && Objects.equals(versions.get(path), next.getVersion())) {
        return next.getDiagnostics().stream()
            .map(found -> found.getCode().getLeft() + " " + marked(text(path), found.getRange()))
            .toList();
      }
    }
  }

  /** A location as its file's name and the text there. */
  String describe(Location location) {
    Path file = Path.of(URI.create(location.getUri()));
    String text = text(project.root().relativize(file).toString());
    return (file.getFileName() + " " + marked(text, location.getRange())).strip();
  }

  static String marked(String text, Range range) {
    SourceFile file = new SourceFile("", text);
    return text.substring(
        Positions.offset(file, range.getStart()), Positions.offset(file, range.getEnd()));
  }

  private String text(String path) {
    try {
      return buffers.containsKey(path)
          ? buffers.get(path)
          : Files.readString(project.root().resolve(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    server.shutdown().join();
    server.exit();
    assertThat(Futures.getUnchecked(served)).isTrue();
    up.sink().close();
    down.sink().close();
    threads.shutdown();
  }
}
