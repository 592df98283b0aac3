package dev.macroc.testing.golden;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import dev.macroc.compile.artifact.OutputFolder;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.IoFaults;
import dev.macroc.project.ProjectFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The goldens of one dialect, as they were when the run began. Each goes by a name such as {@code
 * models/orders}. Links are never followed, for reading or for writing.
 */
public final class GoldenFolder {
  private static final String APPROVED = ".approved.sql";
  private static final String RECEIVED = ".received.sql";

  private final OutputFolder folder;
  private final String prefix;
  private final SortedSet<String> approved = new TreeSet<>();
  private final SortedSet<String> received = new TreeSet<>();

  public GoldenFolder(OutputFolder goldens, Dialect dialect) {
    this.folder = goldens;
    this.prefix = dialect + "/";
    Path root = goldens.root().resolve(prefix);
    if (Files.isDirectory(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> files =
          Files.find(root, Integer.MAX_VALUE, (path, found) -> found.isRegularFile())) {
        files.forEach(
            file -> note(root.relativize(file).toString().replace(File.separatorChar, '/')));
      } catch (IOException e) {
        throw unlisted(root, e);
      } catch (UncheckedIOException e) {
        throw unlisted(root, requireNonNull(e.getCause()));
      }
    }
  }

  private static Fault unlisted(Path root, IOException cause) {
    return new Fault("unreadable-file", "cannot list " + root + ": " + IoFaults.cause(cause));
  }

  private void note(String path) {
    if (path.endsWith(APPROVED)) {
      approved.add(path.substring(0, path.length() - APPROVED.length()));
    } else if (path.endsWith(RECEIVED)) {
      received.add(path.substring(0, path.length() - RECEIVED.length()));
    }
  }

  /** The names that have an approved file, in order. */
  public Set<String> approved() {
    return Collections.unmodifiableSet(approved);
  }

  /** The names that an earlier run left a received file for. */
  public Set<String> received() {
    return Collections.unmodifiableSet(received);
  }

  public Golden files(String name) {
    return new Golden(
        folder.root().resolve(prefix + name + APPROVED),
        folder.root().resolve(prefix + name + RECEIVED));
  }

  public String read(String name) {
    return ProjectFile.at(files(name).approved()).source().text();
  }

  /**
   * Replaces an approved file in one step, so that it is whole whenever the process dies. What that
   * may leave behind is a received file, which a later run clears away.
   */
  public void approve(String name, String sql) {
    String scratch = prefix + name + "." + ProcessHandle.current().pid() + RECEIVED;
    folder.write(scratch, sql);
    try {
      Files.move(folder.root().resolve(scratch), files(name).approved(), ATOMIC_MOVE);
    } catch (IOException e) {
      folder.delete(scratch);
      throw folder.failure("write", prefix + name + APPROVED, e);
    }
  }

  public void receive(String name, String sql) {
    folder.write(prefix + name + RECEIVED, sql);
  }

  public void deleteApproved(String name) {
    folder.delete(prefix + name + APPROVED);
  }

  public void deleteReceived(String name) {
    folder.delete(prefix + name + RECEIVED);
  }
}
