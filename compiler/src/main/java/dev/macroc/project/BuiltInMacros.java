package dev.macroc.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.macroc.diagnostic.SourceFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The macro files that ship inside macroc. */
final class BuiltInMacros {
  private static final String FOLDER = "dev/macroc/macros/";
  private static final List<ProjectFile> FILES = load();

  private BuiltInMacros() {}

  /** The files below a folder of {@code macros/}, such as {@code dbt/core}. */
  static List<ProjectFile> under(String folder) {
    String prefix = SourceFile.BUILT_IN + folder + "/";
    return FILES.stream().filter(file -> file.path().startsWith(prefix)).toList();
  }

  private static List<ProjectFile> load() {
    // A runtime image has no URL for a folder, so a file that is known to be there leads to it.
    URL landmark =
        requireNonNull(BuiltInMacros.class.getResource("/" + FOLDER + "scd/dbt_project.yml"));
    try {
      if (landmark.openConnection() instanceof JarURLConnection connection) {
        JarFile jar = connection.getJarFile();
        return jar.stream()
            .filter(entry -> entry.getName().startsWith(FOLDER) && entry.getName().endsWith(".sql"))
            .map(entry -> file(entry.getName().substring(FOLDER.length()), () -> read(jar, entry)))
            .toList();
      }
      Path root =
          Path.of(URI.create(landmark.toString())).resolve("../..").normalize().toRealPath();
      try (Stream<Path> paths = Files.walk(root)) {
        return paths
            .filter(path -> path.toString().endsWith(".sql"))
            .map(path -> file(root.relativize(path).toString(), () -> Files.readString(path)))
            .toList();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ProjectFile file(String name, ProjectFile.Content content) {
    return new ProjectFile(
        Path.of(name), SourceFile.BUILT_IN + name.replace(File.separatorChar, '/'), content);
  }

  private static String read(JarFile jar, JarEntry entry) throws IOException {
    try (InputStream stream = jar.getInputStream(entry)) {
      return new String(stream.readAllBytes(), UTF_8);
    }
  }
}
