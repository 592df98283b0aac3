package dev.macroc.compile.artifact;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.macroc.diagnostic.Fault;
import dev.macroc.project.IoFaults;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A folder that macroc writes into. No path and no link leads a write or a deletion out of it. */
public final class OutputFolder {
  private final Path root;
  private final Map<Path, Boolean> readyFolders = new ConcurrentHashMap<>();

  /** A folder that the user named, and that may therefore be anywhere. */
  public OutputFolder(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  /** A folder that a project's own files name, which must be inside that project. */
  public static OutputFolder within(Path project, String folder) {
    OutputFolder outer = new OutputFolder(project);
    Path root = outer.locate(folder);
    if (!outer.isFreeOfLinks(root)) {
      throw escape(folder, project);
    }
    return new OutputFolder(root);
  }

  public Path root() {
    return root;
  }

  /** Opens a file for writing, and makes the folders above it. */
  public OutputStream open(String path) throws IOException {
    Path file = locate(path);
    prepare(requireNonNull(file.getParent()), path);
    return Files.newOutputStream(file, CREATE, TRUNCATE_EXISTING, WRITE, NOFOLLOW_LINKS);
  }

  public void write(String path, String text) {
    try (OutputStream out = open(path)) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw failure("write", path, e);
    }
  }

  /** Deletes a file or a whole folder, if it is there. */
  public void delete(String path) {
    Path doomed = locate(path);
    if (Files.exists(doomed, NOFOLLOW_LINKS) && isFreeOfLinks(requireNonNull(doomed.getParent()))) {
      try (Stream<Path> tree = Files.walk(doomed)) {
        for (Path each : tree.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(each);
          readyFolders.remove(each);
        }
      } catch (IOException e) {
        throw failure("delete", path, e);
      }
    }
  }

  public Fault failure(String action, String path, IOException cause) {
    return new Fault(
        "unwritable-file",
        "cannot " + action + " " + root.resolve(path) + ": " + IoFaults.cause(cause));
  }

  private Path locate(String path) {
    try {
      Path location = root.resolve(path).normalize();
      if (location.startsWith(root) && !location.equals(root)) {
        return location;
      }
    } catch (InvalidPathException e) {
      throw new Fault(
          "unwritable-file", "'" + path + "' cannot be a file's name: " + e.getReason());
    }
    throw escape(path, root);
  }

  private void prepare(Path folder, String path) throws IOException {
    if (readyFolders.containsKey(folder)) {
      return;
    }
    if (!isFreeOfLinks(folder)) {
      throw escape(path, root);
    }
    Files.createDirectories(folder);
    readyFolders.put(folder, true);
  }

  private boolean isFreeOfLinks(Path folder) {
    for (Path step = folder;
        step != null && !step.equals(root) && !readyFolders.containsKey(step);
        step = step.getParent()) {
      if (Files.isSymbolicLink(step)) {
        return false;
      }
    }
    return true;
  }

  private static Fault escape(String path, Path folder) {
    return new Fault(
        "unsafe-path",
        "'" + path + "' leads out of " + folder + ", so macroc will not write there");
  }
}
