package dev.macroc.project;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.macroc.diagnostic.Fault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reports changes in the folders that a {@link Workspace} has looked into, and so none in {@code
 * target} or {@code .git}.
 *
 * <pre>{@code
 * Workspace workspace = new Workspace(root, watcher::watch);
 * }</pre>
 */
public final class FileWatcher implements AutoCloseable {
  /** A save or a checkout is many events, which are over once there is a pause this long. */
  private static final int QUIET_MILLIS = 25;

  private static final long LONGEST_BURST_NANOS = 1_000_000_000;

  private final WatchService service;

  /** Links give one folder several names. */
  private final Map<WatchKey, Set<Path>> folders = new ConcurrentHashMap<>();

  public FileWatcher() {
    try {
      service = FileSystems.getDefault().newWatchService();
    } catch (IOException e) {
      throw new Fault("unwatchable", "cannot watch for changes: " + IoFaults.cause(e));
    }
  }

  /** Watches what stands directly in a folder or, if there is no such folder, for it to appear. */
  public void watch(Path folder) {
    Path parent = folder.getParent();
    if (!Files.isDirectory(folder) && parent != null) {
      watch(parent);
      return;
    }
    try {
      WatchKey key = folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
      folders.computeIfAbsent(key, absent -> ConcurrentHashMap.newKeySet()).add(folder);
    } catch (IOException e) {
      throw new Fault("unwatchable", "cannot watch " + folder + ": " + IoFaults.cause(e));
    }
  }

  /** Waits for files or folders to be made, changed or removed, and gives their locations. */
  public Set<Path> awaitChanges() throws InterruptedException {
    Set<Path> changed = new LinkedHashSet<>();
    WatchKey key = service.take();
    long started = System.nanoTime();
    while (key != null) {
      collect(key, changed);
      boolean overdue = System.nanoTime() - started > LONGEST_BURST_NANOS;
      key = overdue ? null : service.poll(QUIET_MILLIS, MILLISECONDS);
    }
    return changed;
  }

  /** Waits until something that a workspace has read is different, and brings it up to date. */
  public void awaitChangeIn(Workspace workspace) throws InterruptedException {
    boolean different = false;
    while (!different) {
      for (Path location : awaitChanges()) {
        different |= workspace.refresh(location) != Workspace.Change.NONE;
      }
    }
  }

  private void collect(WatchKey key, Set<Path> changed) {
    Set<Path> names = folders.getOrDefault(key, Set.of());
    for (WatchEvent<?> event : key.pollEvents()) {
      // An event with no name says that events were lost, so anything in the folder may differ.
      names.forEach(
          folder ->
              changed.add(event.context() instanceof Path name ? folder.resolve(name) : folder));
    }
    if (!key.reset()) {
      changed.addAll(names);
      folders.remove(key);
    }
  }

  @Override
  public void close() {
    try {
      service.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
