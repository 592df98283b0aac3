package dev.macroc.project;

import static com.google.common.io.MoreFiles.getFileExtension;

import dev.macroc.diagnostic.Fault;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The files under and around one root project. Each is listed and read at most once, until the
 * workspace is told of a change. Any thread may read, but not while another tells it of one.
 */
public final class Workspace {
  /** What a change means to those who have read from a workspace. */
  public enum Change {
    /** Nothing that was read is different. */
    NONE,
    /** One file has another text. It is still the same {@link ProjectFile}. */
    TEXT,
    /** Files may have come or gone. */
    LAYOUT
  }

  private final Path root;
  private final String rootPrefix;
  private final Consumer<Path> beforeReading;
  private final Map<Path, ProjectFile> files = new ConcurrentHashMap<>();
  private final Map<Path, List<ProjectFile>> listings = new ConcurrentHashMap<>();
  private final Map<Path, String> buffers = new ConcurrentHashMap<>();

  /** What was asked for by name, whether or not it was there. */
  private final Set<Path> sought = ConcurrentHashMap.newKeySet();

  private final Set<Path> opened = ConcurrentHashMap.newKeySet();

  public Workspace(Path root) {
    this(root, folder -> {});
  }

  /** A workspace that names each folder before it looks there, as a {@link FileWatcher} needs. */
  public Workspace(Path root, Consumer<Path> beforeReading) {
    this.root = root.toAbsolutePath().normalize();
    this.rootPrefix = this.root + File.separator;
    this.beforeReading = beforeReading;
  }

  public Path root() {
    return root;
  }

  /** The file at a location, absolute or relative to the root, if there is one. */
  public Optional<ProjectFile> find(Path location) {
    Path absolute = absolute(location);
    dependOn(absolute);
    return exists(absolute) ? Optional.of(file(absolute)) : Optional.empty();
  }

  /** Makes changes count at a location that is read some other way. */
  public void dependOn(Path location) {
    Path absolute = absolute(location);
    sought.add(absolute);
    beforeReading.accept(absolute.resolve("..").normalize());
  }

  /** The file at a location, if it has been found or listed. */
  public Optional<ProjectFile> known(Path location) {
    return Optional.ofNullable(files.get(absolute(location)));
  }

  /** Every file below a folder, by path, but for hidden files and editors' backups. */
  public List<ProjectFile> list(Path folder) {
    return listings.computeIfAbsent(absolute(folder), this::walk);
  }

  /** What stands directly in a folder, by name. */
  List<Path> children(Path folder) {
    opened.add(absolute(folder));
    beforeReading.accept(absolute(folder));
    File[] children = absolute(folder).toFile().listFiles();
    return children == null
        ? List.of()
        : Arrays.stream(children).sorted().map(File::toPath).toList();
  }

  /** Lays an editor's text over a location, where there need be no file. */
  public Change edit(Path location, String text) {
    Path absolute = absolute(location);
    return text.equals(buffers.put(absolute, text)) ? Change.NONE : reload(absolute);
  }

  /** Goes back from an editor's text to what is on disk. */
  public Change revert(Path location) {
    Path absolute = absolute(location);
    return buffers.remove(absolute) == null ? Change.NONE : reload(absolute);
  }

  /** Takes note that a file or folder on disk was made, changed or removed. */
  public Change refresh(Path location) {
    return reload(absolute(location));
  }

  private Change reload(Path location) {
    ProjectFile file = files.get(location);
    if (file != null && exists(location)) {
      file.reload(() -> read(location));
      return Change.TEXT;
    }
    boolean forgotten = files.keySet().removeIf(known -> known.startsWith(location));
    // Editors make and remove swap files all the time, and those must not cost a new listing.
    boolean listable = Files.isDirectory(location) || (exists(location) && !isHidden(location));
    boolean unlisted =
        listings
            .keySet()
            .removeIf(
                folder ->
                    folder.startsWith(location)
                        || ((forgotten || listable) && location.startsWith(folder)));
    boolean wanted =
        sought.stream().anyMatch(path -> path.startsWith(location))
            || opened.stream()
                .anyMatch(path -> path.startsWith(location) || path.equals(location.getParent()));
    return forgotten || unlisted || wanted ? Change.LAYOUT : Change.NONE;
  }

  private Path absolute(Path location) {
    return root.resolve(location).normalize();
  }

  private boolean exists(Path location) {
    return buffers.containsKey(location) || Files.isRegularFile(location);
  }

  private String read(Path location) throws IOException {
    String unsaved = buffers.get(location);
    if (unsaved != null) {
      return unsaved;
    }
    // Otherwise a model could be a link to a key or a profile, and its text would become output.
    if (Files.isSymbolicLink(location)
        && !getFileExtension(location).equals(getFileExtension(location.toRealPath()))) {
      throw new IOException("it is a link to another kind of file");
    }
    return Files.readString(location);
  }

  private ProjectFile file(Path location) {
    return files.computeIfAbsent(
        location, key -> new ProjectFile(key, pathOf(key), () -> read(key)));
  }

  private String pathOf(Path location) {
    // Taking a path apart to relativize it is slow, and nearly every file is under the root.
    String path = location.toString();
    String relative =
        path.startsWith(rootPrefix)
            ? path.substring(rootPrefix.length())
            : root.relativize(location).toString();
    return relative.replace(File.separatorChar, '/');
  }

  private static boolean isHidden(Path location) {
    return ".#~".indexOf(location.getFileName().toString().charAt(0)) >= 0;
  }

  private List<ProjectFile> walk(Path folder) {
    List<ProjectFile> found = new ArrayList<>();
    beforeReading.accept(folder);
    if (Files.isDirectory(folder)) {
      walkDisk(folder, found);
    }
    for (Path unsaved : buffers.keySet()) {
      if (unsaved.startsWith(folder) && !isHidden(unsaved) && !found.contains(file(unsaved))) {
        found.add(file(unsaved));
      }
    }
    found.sort(Comparator.comparing(ProjectFile::path));
    return found;
  }

  private void walkDisk(Path folder, List<ProjectFile> found) {
    try {
      // The "." follows a link to the folder itself. Like dbt, we follow none to folders below it.
      Files.walkFileTree(
          Files.isSymbolicLink(folder) ? folder.resolve(".") : folder,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
              beforeReading.accept(below.normalize());
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path location, BasicFileAttributes attributes) {
              if (!isHidden(location)
                  && (attributes.isRegularFile() || Files.isRegularFile(location))) {
                found.add(file(location.normalize()));
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new Fault(
          "unreadable-file", "cannot list " + pathOf(folder) + ": " + IoFaults.cause(e));
    }
  }
}
