package dev.macroc.lsp;

import dev.macroc.LiveProject;
import dev.macroc.Options;
import dev.macroc.diagnostic.Fault;
import dev.macroc.lsp.Scheduler.Priority;
import dev.macroc.project.FileWatcher;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.jspecify.annotations.Nullable;

/**
 * The state of one editing session. Any thread may call it: whatever touches a project is passed to
 * the {@link Scheduler}.
 */
final class Editor implements AutoCloseable {
  private final Scratch scratch = new Scratch();
  private final Scheduler scheduler = new Scheduler();
  private final FileWatcher watcher = new FileWatcher();
  private final Thread watching = new Thread(this::followDisk, "macroc-watcher");
  private final AtomicBoolean warnedOfWatching = new AtomicBoolean();
  private final Callers callers = new Callers();
  private final Previews previews = new Previews(callers, scheduler::isCancelled);
  private final Projects projects;
  private final Supplier<Client> client;

  /** The open files as last heard of, which may be ahead of what the projects have. */
  private final Map<Path, Buffer> buffers = new HashMap<>();

  /** For each open file, the work to do again after every change, by what it is for. */
  private final Map<Path, Map<String, Standing<?>>> standing = new HashMap<>();

  private final class Standing<T> {
    private final Priority priority;
    private final Supplier<T> work;
    private final Consumer<T> delivery;
    private CompletableFuture<T> latest = new CompletableFuture<>();

    Standing(Priority priority, Supplier<T> work, Consumer<T> delivery) {
      this.priority = priority;
      this.work = work;
      this.delivery = delivery;
    }

    void cancel() {
      latest.cancel(false);
    }

    void redo() {
      cancel();
      latest = scheduler.submit(priority, work);
      deliver(latest, delivery);
    }
  }

  Editor(Function<Path, Options> options, Supplier<Client> client) {
    this.client = client;
    this.projects =
        new Projects(root -> options.apply(root).follow(this::watch, scheduler::isCancelled));
  }

  void start() {
    scheduler.start();
    watching.setDaemon(true);
    watching.start();
  }

  /** Reads a project ahead of the first request about it. */
  void preload(Path root) {
    apply(
        () -> {
          LiveProject project = projects.open(root);
          project.graph(null, project.scenario());
        });
  }

  synchronized @Nullable Buffer buffer(Path file) {
    return buffers.get(file);
  }

  synchronized void edited(Path file, Buffer buffer) {
    apply(() -> projects.edit(file, buffer));
    if (buffers.put(file, buffer) == null) {
      standing.put(file, new HashMap<>());
      Standing<?> diagnosing =
          new Standing<>(
              Priority.BACKGROUND, () -> diagnostics(file), client.get()::publishDiagnostics);
      stand(file, "diagnostics", diagnosing);
    }
    redoStanding(file);
  }

  synchronized void closed(Path file) {
    Buffer buffer = buffers.remove(file);
    Map<String, Standing<?>> work = standing.remove(file);
    if (buffer == null || work == null) {
      return;
    }
    work.values().forEach(Standing::cancel);
    apply(
        () -> {
          projects.close(file);
          previews.forget(file);
          client.get().publishDiagnostics(new PublishDiagnosticsParams(buffer.uri(), List.of()));
        });
    redoStanding(null);
  }

  void changedOnDisk(Set<Path> locations) {
    deliver(
        scheduler.submit(Priority.REQUEST, () -> projects.refresh(locations)),
        matters -> {
          if (matters) {
            client.get().filesChanged();
            redoStanding(null);
          }
        });
  }

  /** A fault gives {@code nothing}: editors ask at every turn, and the diagnostics have said it. */
  <T> CompletableFuture<T> ask(Path file, T nothing, Function<Document, T> work) {
    return scheduler.submit(
        Priority.REQUEST,
        () -> {
          try {
            return work.apply(document(View.of(file)));
          } catch (Fault diagnosed) {
            return nothing;
          }
        });
  }

  CompletableFuture<Preview> preview(View view) {
    return scheduler.submit(Priority.REQUEST, () -> previewNow(view));
  }

  /** A file that holds a preview, and follows every change for as long as its source is open. */
  synchronized CompletableFuture<Path> previewFile(View view) {

    stand(
        view.file(),
        view.fileName(),
        new Standing<>(Priority.REQUEST, () -> previewNow(view), preview -> write(view, preview)));
    return preview(view).thenApply(preview -> write(view, preview));
  }

  @Override
  public void close() throws IOException {
    watching.interrupt();
    scheduler.close();
    watcher.close();
    scratch.close();
  }

  private Path write(View view, Preview preview) {
    return scratch.holding(view.fileName(), preview.asText());
  }

  private Preview previewNow(View view) {
    return previews.of(document(view), view);
  }

  private Document document(View view) {
    LiveProject project = projects.of(view.file());
    return new Document(
        project,
        view.file(),
        view.dialect(),
        view.scenario() == null ? project.scenario() : view.scenario(),
        new Places(project.workspace().root(), projects, scratch));
  }

  private PublishDiagnosticsParams diagnostics(Path file) {
    Buffer buffer = Objects.requireNonNull(projects.buffer(file));
    return new PublishDiagnosticsParams(
        buffer.uri(),
        Projects.rootOf(file).isEmpty()
            ? List.of()
            : Diagnostics.of(document(View.of(file)), callers),
        buffer.version());
  }

  private void stand(Path file, String purpose, Standing<?> work) {
    Map<String, Standing<?>> ofFile = standing.get(file);
    if (ofFile != null) {
      ofFile.putIfAbsent(purpose, work);
    }
  }

  private synchronized void redoStanding(@Nullable Path first) {
    standing.entrySet().stream()
        .sorted(Comparator.comparing(entry -> !entry.getKey().equals(first)))
        .forEach(entry -> entry.getValue().values().forEach(Standing::redo));
  }

  private void apply(Runnable change) {
    deliver(
        scheduler.submit(
            Priority.EDIT,
            () -> {
              change.run();
              return true;
            }),
        done -> {});
  }

  /** No request waits for this work, so a failure goes to the editor's log. */
  private <T> void deliver(CompletableFuture<T> work, Consumer<T> delivery) {
    work.thenAccept(delivery)
        .exceptionally(
            wrapped -> {
              Throwable failure = Requests.cause(wrapped);
              if (!(failure instanceof CancellationException)) {
                client
                    .get()
                    .logMessage(
                        new MessageParams(MessageType.Error, Requests.error(failure).getMessage()));
              }
              return null;
            });
  }

  /** Past the system's limit on watches, unsaved text can still be previewed. */
  private void watch(Path folder) {
    try {
      watcher.watch(folder);
    } catch (Fault refused) {
      if (!warnedOfWatching.getAndSet(true)) {
        String message = "macroc may miss changes on disk: " + refused.getMessage();
        client.get().showMessage(new MessageParams(MessageType.Warning, message));
      }
    }
  }

  private void followDisk() {
    try {
      while (true) {
        changedOnDisk(watcher.awaitChanges());
      }
    } catch (InterruptedException | ClosedWatchServiceException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
