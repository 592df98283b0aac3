package dev.macroc.jinja;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.library.Json;
import dev.macroc.jinja.library.Modules;
import dev.macroc.jinja.library.YamlDump;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.PySet;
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

  /** Bare forms of the dbt functions through which a template reaches JSON, YAML and sets. */
  private static final Dict CONVERSIONS =
      Builtin.table(
          args ->
              switch (args.function()) {
                case "fromjson" -> Json.loads(args.string("value"));
                case "tojson" -> Json.dumps(args.get("value"), args.isTrue("sort_keys"), null);
                case "toyaml" -> YamlDump.dump(args.get("value"), args.isTrue("sort_keys"));
                default -> PySet.copyOf(args.get("value"));
              },
          "fromjson(value)",
          "set_strict(value)",
          "tojson(value, *, sort_keys=False)",
          "toyaml(value, *, sort_keys=False)");

  private final Map<String, Object> values = new HashMap<>();

  Fixture(String macros) {
    values.put("modules", Modules.of(Clock.systemUTC()));
    for (Map.Entry<Object, Object> conversion : CONVERSIONS.entrySet()) {
      values.put((String) conversion.getKey(), conversion.getValue());
    }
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
