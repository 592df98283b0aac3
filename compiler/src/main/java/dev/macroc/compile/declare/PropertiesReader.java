package dev.macroc.compile.declare;

import com.google.common.base.Suppliers;
import dev.macroc.compile.node.Properties;
import dev.macroc.jinja.Template;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.CopyOnRead;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import dev.macroc.project.Vars;
import dev.macroc.project.YamlRenderer;
import dev.macroc.project.YamlRenderer.Treatment;
import dev.macroc.project.yaml.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Makes {@link Properties} of the entries in properties files, to be rendered when first needed.
 */
final class PropertiesReader {
  private static final Set<String> RENDERED_ELSEWHERE =
      Set.of(
          "tests",
          "data_tests",
          "loaded_at_query",
          "metrics",
          "derived_semantics",
          "dimension",
          "entity");

  /** The lists whose items are described as an entry itself is. */
  private static final Set<String> NESTED = Set.of("columns", "versions", "tables", "arguments");

  private final Project project;
  private final Docs docs;

  PropertiesReader(Project project, Docs docs) {
    this.project = project;
    this.docs = docs;
  }

  Properties read(PackageFile file, Yaml written) {
    return read(file, written, PropertiesReader::treatment);
  }

  /**
   * An entry with no bearing on SQL. Its Jinja may be the semantic layer's, so it stays as it is.
   */
  Properties readDescriptive(PackageFile file, Yaml written) {
    return read(
        file,
        written,
        path ->
            switch (Py.str(path.get(0))) {
              case "config", "meta", "tags", "owner", "url", "depends_on", "model", "description" ->
                  treatment(path);
              default -> Treatment.VERBATIM;
            });
  }

  private Properties read(
      PackageFile file, Yaml written, Function<List<Object>, Treatment> treatment) {
    return new Properties(
        file,
        text(file, written.require("name")),
        written,
        Suppliers.memoize(() -> renderer(file).render(written, treatment)));
  }

  /** A scalar that is needed before its entry is, such as a name. */
  String text(PackageFile file, Yaml scalar) {
    String text = scalar.string();
    return Template.hasJinja(text) ? render(file, scalar).string() : text;
  }

  Yaml render(PackageFile file, Yaml value) {
    return renderer(file).render(value);
  }

  private YamlRenderer renderer(PackageFile file) {
    String packageName = file.owner().name();
    return new YamlRenderer(
        project.base(),
        Map.of(
            "var", Vars.verbatim(project.varsFor(packageName)),
            "target", CopyOnRead.of(project.target().settings()),
            "project_name", project.root().name(),
            "doc", docs.function(packageName)));
  }

  private static Treatment treatment(List<Object> path) {
    int own = 0;
    while (own + 2 < path.size() && NESTED.contains(path.get(own))) {
      own += 2;
    }
    Object key = path.get(own);
    if (key.equals("config") && own + 1 < path.size()) {
      Object setting = path.get(own + 1);
      return Project.HOOK_KEYS.contains(setting) || setting.equals("loaded_at_query")
          ? Treatment.VERBATIM
          : Treatment.VALUE;
    }
    if (key.equals("description")) {
      return Treatment.TEXT;
    }
    return RENDERED_ELSEWHERE.contains(key) ? Treatment.VERBATIM : Treatment.VALUE;
  }
}
