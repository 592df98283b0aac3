package dev.macroc.project;

import dev.macroc.diagnostic.Fault;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The files under and around one root project. Each is listed, read and parsed at most once. */
public final class Workspace {
  private final Path root;
  private final Map<Path, ProjectFile> files = new ConcurrentHashMap<>();
  private final Map<Path, List<ProjectFile>> listings = new ConcurrentHashMap<>();

  public Workspace(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  public Path root() {
    return root;
  }

  /** The file at a location, absolute or relative to the root, if there is one. */
  public Optional<ProjectFile> find(Path location) {
    Path absolute = root.resolve(location).normalize();
    return Files.isRegularFile(absolute) ? Optional.of(file(absolute)) : Optional.empty();
  }

  /** Every file below a folder, by path, but for hidden files and editors' backups. */
  public List<ProjectFile> list(Path folder) {
    return listings.computeIfAbsent(root.resolve(folder).normalize(), this::walk);
  }

  private ProjectFile file(Path location) {
    return files.computeIfAbsent(
        location, key -> new ProjectFile(key, pathOf(key), () -> Files.readString(key)));
  }

  private String pathOf(Path location) {
    return root.relativize(location).toString().replace(File.separatorChar, '/');
  }

  private List<ProjectFile> walk(Path folder) {
    List<ProjectFile> found = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return found;
    }
    try {
      // The "." follows a link to the folder itself. Like dbt, we follow none to folders below it.
      Files.walkFileTree(
          Files.isSymbolicLink(folder) ? folder.resolve(".") : folder,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path location, BasicFileAttributes attributes) {
              boolean hidden = ".#~".indexOf(location.getFileName().toString().charAt(0)) >= 0;
              if (!hidden && (attributes.isRegularFile() || Files.isRegularFile(location))) {
                found.add(file(location.normalize()));
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new Fault(
          "unreadable-file", "cannot list " + pathOf(folder) + ": " + IoFaults.cause(e));
    }
    found.sort(Comparator.comparing(ProjectFile::path));
    return found;
  }
}
