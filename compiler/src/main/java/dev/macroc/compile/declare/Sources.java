package dev.macroc.compile.declare;

import com.google.common.base.Suppliers;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Properties;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.project.PackageFile;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares the tables of every source, with the {@code overrides} of other packages applied. */
final class Sources {
  private final PropertiesReader reader;
  private final List<Properties> sources = new ArrayList<>();
  private final Map<List<String>, Properties> overrides = new HashMap<>();

  Sources(PropertiesReader reader) {
    this.reader = reader;
  }

  void add(PackageFile file, Yaml written) {
    Properties source = reader.read(file, written);
    if (written.has("overrides")) {
      overrides.put(List.of(reader.text(file, written.get("overrides")), source.name()), source);
    } else {
      sources.add(source);
    }
  }

  List<Properties> all() {
    return sources;
  }

  List<Declaration> tablesOf(Properties whole) {
    PackageFile file = whole.file();
    Properties override = overrides.get(List.of(file.owner().name(), whole.name()));
    Map<String, Properties> overriddenTables = new HashMap<>();
    if (override != null) {
      tables(override).forEach(table -> overriddenTables.put(table.name(), table));
    }
    Properties source = overridden(head(whole), override == null ? null : head(override));
    List<Declaration> declared = new ArrayList<>();
    for (Properties table : tables(whole)) {
      declared.add(
          new Declaration(
              ResourceType.SOURCE,
              Declaration.id(ResourceType.SOURCE, file, source.name() + "." + table.name()),
              table.name(),
              file,
              file.originalPath(),
              Declaration.fqn(file, file.subfolders(), source.name(), table.name()),
              table.written().get("name").span(),
              null,
              overridden(table, overriddenTables.get(table.name())),
              new Declaration.SourceTable(source)));
    }
    return declared;
  }

  /** The source without its tables, so that a fault in one table spares the others. */
  private Properties head(Properties source) {
    return reader.read(source.file(), source.written().without(List.of("tables")));
  }

  private List<Properties> tables(Properties source) {
    Yaml written = source.written().get("tables");
    Yaml tables = written.isList() ? written : reader.render(source.file(), written);
    return tables.items().stream().map(table -> reader.read(source.file(), table)).toList();
  }

  private static Properties overridden(Properties original, @Nullable Properties override) {
    if (override == null) {
      return original;
    }
    return new Properties(
        original.file(),
        original.name(),
        original.written(),
        Suppliers.memoize(() -> original.rendered().overlaid(override.rendered())));
  }
}
