package dev.macroc.jinja;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.library.Modules;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The globals of a test: the macros of one file, and whatever else it puts there. */
final class Fixture implements Globals {
  static final Set<String> MACRO_TAGS = Set.of("macro", "test", "data_test", "materialization");

  private final Map<String, Object> values = new HashMap<>();

  Fixture(String macros) {
    values.put("modules", Modules.of(Clock.systemUTC()));
    for (Block block : Block.scan(new SourceFile("macros.sql", macros), MACRO_TAGS)) {
      Macro macro = Macro.of(block);
      values.put(macro.name(), macro);
    }
  }

  static Template parse(String model) {
    return Template.parse(new SourceFile("model.sql", model).whole());
  }

  /** The matching files of a folder of test data, by name. */
  static List<Path> files(String folder, String glob) throws IOException {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> found =
        Files.newDirectoryStream(Path.of("src/test/resources/jinja", folder), glob)) {
      found.forEach(files::add);
    }
    files.sort(null);
    return files;
  }

  Fixture with(String name, Object value) {
    values.put(name, value);
    return this;
  }

  Macro macro(String name) {
    return (Macro) values.get(name);
  }

  Rendered render(String model, RenderOptions options) {
    return new Renderer(this, options).render(parse(model));
  }

  /** As {@link #render}, on a thread whose stack is the one that the limits are stated for. */
  Rendered renderDeep(String model, RenderOptions options) throws Throwable {
    FutureTask<Rendered> task = new FutureTask<>(() -> render(model, options));
    new Thread(null, task, "deep", Limits.STACK_BYTES).start();
    try {
      return task.get();
    } catch (ExecutionException failed) {
      throw failed.getCause();
    }
  }

  @Override
  public Object get(String name) {
    return values.get(name);
  }

  @Override
  public Iterable<String> names() {
    return values.keySet();
  }
}
