package dev.macroc.compile;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.macroc.compile.node.Config;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Project;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The configs that dbt_project.yml gives to a node, by the folders that it lies in. */
final class ProjectConfigs {
  private final Project project;
  private final Map<Yaml, Dict> settingsByLevel = new ConcurrentHashMap<>();

  /** Nodes that set nothing themselves share the config of their kind and folder. */
  private final Map<List<Object>, Config> inherited = new ConcurrentHashMap<>();

  ProjectConfigs(Project project) {
    this.project = project;
  }

  /** A node's config, with {@code own} over its package's layers and under the root project's. */
  Config around(Declaration node, List<Map<?, ?>> own) {
    DbtPackage owner = node.file().owner();
    List<Yaml> under = levels(owner, node);
    List<Yaml> over = owner == project.root() ? List.of() : levels(project.root(), node);
    return Iterables.all(own, Map::isEmpty)
        ? inherited.computeIfAbsent(
            List.of(node.type(), under, over), place -> merged(node, under, own, over))
        : merged(node, under, own, over);
  }

  private Config merged(Declaration node, List<Yaml> under, List<Map<?, ?>> own, List<Yaml> over) {
    List<Map<?, ?>> layers = new ArrayList<>();
    addLayers(under, layers);
    layers.addAll(own);
    addLayers(over, layers);
    return Config.of(node.type(), project.dialect(), layers);
  }

  /** Where the root project last sets a key for a node, if it does. */
  @Nullable Span placeOf(Declaration node, String key) {
    return Lists.reverse(levels(project.root(), node)).stream()
        .map(level -> level.get("+" + key).or(level.get(key)))
        .filter(setting -> !setting.isAbsent())
        .map(Yaml::span)
        .findFirst()
        .orElse(null);
  }

  private void addLayers(List<Yaml> levels, List<Map<?, ?>> layers) {
    for (Yaml level : levels) {
      layers.add(settingsByLevel.computeIfAbsent(level, ProjectConfigs::settings));
    }
  }

  private List<Yaml> levels(DbtPackage setter, Declaration node) {
    List<Yaml> levels = new ArrayList<>();
    Iterator<String> path = node.fqn().iterator();
    for (Yaml level = section(setter.settings(), node.type());
        level.isMapping();
        level = level.get(path.next())) {
      levels.add(level);
      if (!path.hasNext()) {
        break;
      }
    }
    return levels;
  }

  private Yaml section(Yaml settings, ResourceType type) {
    return switch (type) {
      case TEST -> settings.get("data_tests").or(settings.get("tests"));
      case ANALYSIS ->
          settings.get(
              project.flags().get("require_corrected_analysis_fqns").booleanOr(false)
                  ? "analyses"
                  : "models");
      case SEMANTIC_MODEL, SAVED_QUERY -> settings.get(type.section().replace('_', '-'));
      default -> settings.get(type.section());
    };
  }

  /** A key is a setting if it has a plus or is no dict. Any other key names a folder. */
  private static Dict settings(Yaml level) {
    Dict settings = new Dict();
    level
        .entries()
        .forEach(
            (written, value) -> {
              String key = Py.str(written);
              if (key.startsWith("+")) {
                settings.put(key.substring(1).strip(), value.value());
              } else if (!value.isMapping()) {
                settings.put(key, value.value());
              }
            });
    return settings;
  }
}
