package dev.macroc.lsp;

import dev.macroc.diagnostic.Fault;
import dev.macroc.project.IoFaults;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A temporary folder for texts that an editor can open only as files. */
final class Scratch implements AutoCloseable {
  private final Map<String, String> written = new HashMap<>();
  private @Nullable Path folder;

  /** The file at a relative path, which holds {@code text} from now on. */
  synchronized Path holding(String path, String text) {
    try {
      if (folder == null) {
        folder = Files.createTempDirectory("macroc-");
      }
      Path file = folder.resolve(path);
      if (!text.equals(written.get(path))) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        written.put(path, text);
      }
      return file;
    } catch (IOException e) {
      throw new Fault("unwritable-file", "cannot write a temporary file: " + IoFaults.cause(e));
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (folder != null && Files.exists(folder)) {
      try (Stream<Path> all = Files.walk(folder)) {
        all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }
}
