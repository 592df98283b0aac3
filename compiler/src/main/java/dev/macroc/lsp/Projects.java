package dev.macroc.lsp;

import dev.macroc.LiveProject;
import dev.macroc.diagnostic.Fault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The projects whose files have been opened, and the unsaved texts that they all see. */
final class Projects {
  private static final String DEFINITION = "dbt_project.yml";

  private final Function<Path, LiveProject> opener;
  private final Map<Path, LiveProject> byRoot = new LinkedHashMap<>();
  private final Map<Path, Buffer> buffers = new HashMap<>();

  Projects(Function<Path, LiveProject> opener) {
    this.opener = opener;
  }

  LiveProject open(Path root) {
    return byRoot.computeIfAbsent(
        root,
        absent -> {
          LiveProject project = opener.apply(root);
          buffers.forEach((location, buffer) -> project.edit(location, buffer.text()));
          return project;
        });
  }

  /** The project that holds a file, or the open one that has that project as a package. */
  LiveProject of(Path file) {
    Path root =
        rootOf(file)
            .orElseThrow(
                () -> new Fault("no-project", "there is no " + DEFINITION + " above " + file));
    return byRoot.values().stream()
        .filter(project -> project.workspace().known(root.resolve(DEFINITION)).isPresent())
        .findFirst()
        .orElseGet(() -> open(root));
  }

  /** The nearest folder at or above a location that is a project, and not an installed package. */
  static Optional<Path> rootOf(Path location) {
    for (Path folder = location; folder != null; folder = folder.getParent()) {
      Path parent = folder.getParent();
      boolean installed = parent != null && parent.endsWith("dbt_packages");
      if (!installed && Files.isRegularFile(folder.resolve(DEFINITION))) {
        return Optional.of(folder);
      }
    }
    return Optional.empty();
  }

  @Nullable Buffer buffer(Path location) {
    return buffers.get(location);
  }

  void edit(Path location, Buffer buffer) {
    buffers.put(location, buffer);
    byRoot.values().forEach(project -> project.edit(location, buffer.text()));
  }

  void close(Path location) {
    buffers.remove(location);
    byRoot.values().forEach(project -> project.revert(location));
  }

  /** Whether any project reads one of these places, which have changed on disk. */
  boolean refresh(Collection<Path> locations) {
    boolean matters = false;
    for (LiveProject project : byRoot.values()) {
      matters |= project.refresh(locations);
    }
    return matters;
  }
}
