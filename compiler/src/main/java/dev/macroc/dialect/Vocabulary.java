package dev.macroc.dialect;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;

/**
 * A dialect's functions, special words and type rules, from {@code vocabulary/common.yml} with the
 * dialect's own file laid over it. The common file explains the sections.
 */
public final class Vocabulary {
  /** What the name of a function says about a call of it. */
  public enum Kind {
    SCALAR,
    AGGREGATE,
    /** Needs an OVER clause. */
    WINDOW,
    /** Needs an OVER clause that has an ORDER BY. */
    ORDERED_WINDOW,
    /** Gives several columns, unless it is given a name. */
    GENERATOR,
    /** Stands for columns that its arguments pick. */
    COLUMNS,
    /** Not listed, so it may be anything, such as a user's aggregate. */
    UNKNOWN
  }

  private static final Map<Dialect, Vocabulary> LOADED = new ConcurrentHashMap<>();

  private final Map<String, Map<String, String>> sections = new HashMap<>();
  private final Map<String, Kind> kinds = new HashMap<>();

  private Vocabulary(Dialect dialect) {
    for (String file : List.of("common", dialect.id())) {
      Map<String, Map<String, String>> read = read(file);
      read.forEach(
          (name, entries) -> {
            Map<String, String> section = sections.computeIfAbsent(name, unused -> new HashMap<>());
            entries.forEach((keys, value) -> words(keys).forEach(key -> section.put(key, value)));
          });
      read.getOrDefault("kinds", Map.of())
          .forEach((kind, names) -> words(names).forEach(n -> kinds.put(n, Kind.valueOf(kind))));
    }
  }

  public static Vocabulary of(Dialect dialect) {
    return LOADED.computeIfAbsent(dialect, Vocabulary::new);
  }

  /** The kind of the function whose name, in lower case, is {@code name}. */
  public Kind kind(String name) {
    return kinds.getOrDefault(name, Kind.UNKNOWN);
  }

  /** An entry of a section, or the empty text if there is none. */
  public String entry(String section, String key) {
    return sections.getOrDefault(section, Map.of()).getOrDefault(key, "");
  }

  /** The words of {@code text}, which are set apart by spaces. */
  public static List<String> words(String text) {
    return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
  }

  private static Map<String, Map<String, String>> read(String file) {
    String path = "vocabulary/" + file + ".yml";
    try (InputStream in = requireNonNull(Vocabulary.class.getResourceAsStream(path), path)) {
      return new Yaml(new SafeConstructor(new LoaderOptions())).load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
