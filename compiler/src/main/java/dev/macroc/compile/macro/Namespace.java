package dev.macroc.compile.macro;

import com.google.common.collect.Iterables;
import dev.macroc.compile.node.Blocked;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Project;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What macro names mean to the nodes of one package. It is built once and shared by them all. */
public final class Namespace {
  private final Project project;
  private final Macros macros;
  private final String packageName;
  private final String rootName;
  private final Map<String, Object> bare = new LinkedHashMap<>();
  private final Map<List<String>, Object> dispatched = new ConcurrentHashMap<>();

  Namespace(Project project, Macros macros, String packageName) {
    this.project = project;
    this.macros = macros;
    this.packageName = packageName;
    this.rootName = project.root().name();
    bare.putAll(macros.of(Macros.DBT));
    bare.keySet().removeAll(macros.packageNames());
    bare.putAll(macros.of(rootName));
    bare.putAll(macros.of(packageName));
  }

  public String packageName() {
    return packageName;
  }

  /**
   * The macro that a name means with no package before it: the node's own, the root's, or dbt's.
   */
  public @Nullable Object macro(String name) {
    return bare.get(name);
  }

  /** The macro that a plain or dotted name means. */
  public @Nullable Object find(String dottedName) {
    int dot = dottedName.indexOf('.');
    return dot < 0
        ? macro(dottedName)
        : macros.of(dottedName.substring(0, dot)).get(dottedName.substring(dot + 1));
  }

  /** A package's macros, or null if no package by that name has any. */
  public @Nullable Map<String, Object> packageNamed(String name) {
    Map<String, Object> table = macros.of(name);
    return table.isEmpty() ? null : table;
  }

  public Iterable<String> names() {
    return Iterables.concat(macros.packageNames(), bare.keySet());
  }

  /** What {@code adapter.dispatch(name, namespace)} gives. */
  public Object dispatch(String name, @Nullable String namespace) {
    List<String> key = namespace == null ? List.of(name) : List.of(name, namespace);
    Object known = dispatched.get(key);
    return known != null
        ? known
        : dispatched.computeIfAbsent(key, absent -> search(name, namespace));
  }

  /** The macro behind {@code generate_schema_name} or its kin, with the package that it runs in. */
  public Map.Entry<String, Object> naming(String name) {
    for (String candidate : List.of(packageName, rootName, Macros.DBT)) {
      Object macro = macros.of(candidate).get(name);
      if (macro != null) {
        return Map.entry(candidate.equals(Macros.DBT) ? rootName : candidate, macro);
      }
    }
    throw new IllegalStateException("dbt's macros lack " + name);
  }

  /** The materialization of a name. The closest adapter wins, and then the root project. */
  public Object materialization(String name) {
    List<String> variants =
        adapters().map(adapter -> "materialization_" + name + "_" + adapter).toList();
    boolean builtIn = variants.stream().anyMatch(macros.of(Macros.DBT)::containsKey);
    boolean rootOnly =
        builtIn
            && project
                .flags()
                .get("require_explicit_package_overrides_for_builtin_materializations")
                .booleanOr(true);
    List<String> owners =
        new ArrayList<>(
            rootOnly
                ? List.of(rootName)
                : project.packages().all().stream().map(DbtPackage::name).toList());
    owners.add(Macros.DBT);
    for (String variant : variants) {
      for (String owner : owners) {
        Object macro = macros.of(owner).get(variant);
        if (macro != null) {
          return macro;
        }
      }
    }
    throw Diagnostic.error(
            "unknown-materialization",
            "there is no materialization '" + name + "' for " + project.dialect())
        .suggest(name, List.of("view", "table", "incremental", "ephemeral", "materialized_view"))
        .fault();
  }

  private Object search(String name, @Nullable String namespace) {
    if (name.contains(".")) {
      throw Diagnostic.error(
              "invalid-dispatch",
              "adapter.dispatch takes a macro's name with no package: '" + name + "'")
          .note("pass the package as macro_namespace")
          .fault();
    }
    List<String> order = namespace == null ? List.of() : searchOrder(namespace);
    List<String> variants = adapters().map(adapter -> adapter + "__" + name).toList();
    List<String> tried = new ArrayList<>();
    for (String owner : order.isEmpty() ? List.of("") : order) {
      refuseIfMissing(owner);
      for (String variant : variants) {
        Object macro = owner.isEmpty() ? macro(variant) : macros.of(owner).get(variant);
        if (macro != null) {
          return macro;
        }
        tried.add(owner.isEmpty() ? variant : owner + "." + variant);
      }
    }
    throw Diagnostic.error(
            "unknown-dispatch", "no macro implements '" + name + "' for " + project.dialect())
        .note("looked for " + String.join(", ", tried))
        .fault();
  }

  /** Fails if a name is that of a package that is listed and not installed. */
  public void refuseIfMissing(String name) {
    Diagnostic missing = project.packages().missing().get(name);
    if (missing != null) {
      throw new Fault(
          Blocked.CODE, "not compiled, because the package '" + name + "' is not installed");
    }
  }

  private List<String> searchOrder(String namespace) {
    for (Yaml rule : project.root().settings().get("dispatch").items()) {
      if (rule.require("macro_namespace").string().equals(namespace) && rule.has("search_order")) {
        return rule.get("search_order").strings();
      }
    }
    refuseIfMissing(namespace);
    return macros.packageNames().contains(namespace) ? List.of(rootName, namespace) : List.of();
  }

  private Stream<String> adapters() {
    return Stream.concat(project.dialect().lineage().stream(), Stream.of("default"));
  }
}
