package dev.macroc.compile.declare;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Properties;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Splits the entry of a versioned model into one entry for each version. */
public final class Versions {
  /** A version, with the names of the files that may hold its SQL, in order. */
  record Item(Declaration.Version version, Properties properties, List<String> fileNames) {}

  private Versions() {}

  static List<Item> of(Properties model) {
    Yaml entry = model.rendered();
    List<Yaml> versions = entry.get("versions").items();
    Object latest =
        entry.has("latest_version")
            ? entry.get("latest_version").value()
            : versions.stream()
                .map(version -> version.require("v").value())
                .max(Versions::compare)
                .orElse(NONE);
    List<Item> items = new ArrayList<>();
    for (Yaml written : versions) {
      Declaration.Version version =
          new Declaration.Version(written.require("v").value(), latest, written.get("config"));
      String fileName =
          written.get("defined_in").stringOr(model.name() + "_v" + written.get("v").string());
      Yaml merged = merged(entry, written);
      items.add(
          new Item(
              version,
              new Properties(model.file(), model.name(), written, () -> merged),
              version.isLatest() ? List.of(fileName, model.name()) : List.of(fileName)));
    }
    if (items.stream().noneMatch(item -> item.version().isLatest())) {
      throw entry.get("latest_version").fault("latest_version is not one of the model's versions");
    }
    return items;
  }

  /** Versions compare as numbers where both are numbers, and otherwise as text. */
  public static int compare(Object left, Object right) {
    Double a = Numbers.parseFloat(Py.str(left));
    Double b = Numbers.parseFloat(Py.str(right));
    return a != null && b != null ? Double.compare(a, b) : Py.str(left).compareTo(Py.str(right));
  }

  private static Yaml merged(Yaml model, Yaml version) {
    Yaml merged = model.with("columns", columns(model, version));
    for (String key : List.of("description", "constraints", "deprecation_date", "access", "docs")) {
      merged = version.has(key) ? merged.with(key, version.get(key)) : merged;
    }
    Yaml tests = version.get("data_tests").or(version.get("tests"));
    return tests.isAbsent() ? merged : merged.with("data_tests", tests);
  }

  private static Yaml columns(Yaml model, Yaml version) {
    List<Yaml> own = version.get("columns").items();
    Yaml filter =
        own.stream()
            .filter(column -> !column.has("name"))
            .findFirst()
            .orElse(Yaml.of(NONE, version.span()));
    boolean all = !filter.get("include").isList();
    Map<String, Yaml> columns = new LinkedHashMap<>();
    for (Yaml column : model.get("columns").items()) {
      String name = column.require("name").string();
      if ((all || filter.get("include").strings().contains(name))
          && !filter.get("exclude").strings().contains(name)) {
        columns.put(name, column);
      }
    }
    own.stream()
        .filter(column -> column.has("name"))
        .forEach(column -> columns.put(column.get("name").string(), column));
    return Yaml.sequence(List.copyOf(columns.values()), version.span());
  }
}
