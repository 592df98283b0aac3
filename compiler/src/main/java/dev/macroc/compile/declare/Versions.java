package dev.macroc.compile.declare;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Properties;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;

/** Splits the entry of a versioned model into one entry for each version. */
public final class Versions {
  /** A version, with the names of the files that may hold its SQL, in order. */
  record Item(Declaration.Version version, Properties properties, List<String> fileNames) {}

  private static final List<String> OVERRIDDEN_UNLESS_EMPTY =
      List.of("description", "constraints", "deprecation_date", "access", "docs");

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
      Declaration.Version version = new Declaration.Version(written.require("v").value(), latest);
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
    if (version.has("config")) {
      merged = merged.with("config", blended(model.get("config"), version.get("config")));
    }
    for (String key : OVERRIDDEN_UNLESS_EMPTY) {
      merged = Py.isTrue(version.get(key).value()) ? merged.with(key, version.get(key)) : merged;
    }
    // An empty list drops the model's tests only under the new name.
    boolean ownTests = version.has("data_tests") || !version.get("tests").items().isEmpty();
    return ownTests
        ? merged
            .without(List.of("tests"))
            .with("data_tests", version.get("data_tests").or(version.get("tests")))
        : merged;
  }

  /** Unlike other layers of config, these two merge at every depth, the version's items first. */
  private static Yaml blended(Yaml model, Yaml version) {
    if (model.isMapping() && version.isMapping()) {
      return model.overlaid(
          version.mapChildren((key, child) -> blended(model.get(Py.str(key)), child)));
    }
    if (version.isList() && !model.isAbsent()) {
      List<Yaml> items = new ArrayList<>(version.items());
      items.addAll(model.isList() ? model.items() : List.of(model));
      return Yaml.sequence(items, version.span());
    }
    return version;
  }

  /** A column that both list stands twice: the later describes it, and the tests of both count. */
  private static Yaml columns(Yaml model, Yaml version) {
    List<Yaml> own = version.get("columns").items();
    Yaml filter =
        own.stream()
            .filter(column -> !column.has("name"))
            .findFirst()
            .orElse(Yaml.of(NONE, version.span()));
    boolean all = !filter.get("include").isList();
    List<Yaml> columns = new ArrayList<>();
    for (Yaml column : model.get("columns").items()) {
      String name = column.require("name").string();
      if ((all || filter.get("include").strings().contains(name))
          && !filter.get("exclude").strings().contains(name)) {
        columns.add(column);
      }
    }
    own.stream().filter(column -> column.has("name")).forEach(columns::add);
    return Yaml.sequence(columns, version.span());
  }
}
