package dev.macroc.compile.select;

import com.google.common.collect.Maps;
import dev.macroc.compile.declare.Versions;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.Properties;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Globs;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The selector methods, each as a test of one node. */
final class SelectorMethods {
  private static final List<String> NAMES =
      List.of(
          "fqn",
          "tag",
          "path",
          "file",
          "package",
          "config",
          "source",
          "resource_type",
          "test_type",
          "test_name",
          "group",
          "access",
          "version",
          "exposure",
          "metric",
          "semantic_model",
          "saved_query",
          "unit_test",
          "function",
          "selector");

  private SelectorMethods() {}

  static Predicate<Node> of(String method, String value, Project project) {
    Predicate<String> glob = Globs.matcher(value);
    if (method.startsWith("config.")) {
      return node -> configMatches(node, method.substring("config.".length()), value);
    }
    return switch (method) {
      case "fqn" -> qualifiedName(value);
      case "tag" -> node -> node.tags().stream().anyMatch(glob);
      case "path" -> path(value, project.workspace().root());
      case "file" ->
          node ->
              glob.test(node.declaration().file().name())
                  || glob.test(node.declaration().file().stem());
      case "package" ->
          node ->
              value.equals("this")
                  ? node.packageName().equals(project.root().name())
                  : glob.test(node.packageName());
      case "group" ->
          node -> node.config().get("group") instanceof String group && glob.test(group);
      case "access" ->
          node -> node.type() == ResourceType.MODEL && node.config().get("access").equals(value);
      case "resource_type" -> ofType(resourceType(value));
      case "test_type" -> testType(value);
      case "test_name" ->
          node ->
              isTest(node)
                  && glob.test(
                      node.declaration().detail() instanceof GenericTest test
                          ? test.name()
                          : node.name());
      case "version" ->
          node ->
              node.type() == ResourceType.MODEL
                  && standing(node.declaration().version()).equals(value);
      case "source" -> source(value);
      case "exposure", "metric", "semantic_model", "saved_query", "unit_test", "function" ->
          ofType(resourceType(method))
              .and(
                  parts(
                      value.contains(".") ? value : "*." + value,
                      node -> List.of(node.packageName(), node.name())));
      case "state", "result", "source_status" ->
          throw new Fault(
              "invalid-selector",
              "the method '"
                  + method
                  + "' compares with an earlier dbt run, which macroc does not do");
      default ->
          throw Diagnostic.error("invalid-selector", "unknown selector method '" + method + "'")
              .suggest(method, NAMES)
              .fault();
    };
  }

  static boolean isTest(Node node) {
    return node.type() == ResourceType.TEST || node.type() == ResourceType.UNIT_TEST;
  }

  static ResourceType resourceType(String name) {
    Map<String, ResourceType> types =
        Maps.uniqueIndex(List.of(ResourceType.values()), ResourceType::toString);
    ResourceType type = types.get(name);
    if (type == null) {
      throw Diagnostic.error("invalid-selector", "unknown resource type '" + name + "'")
          .suggest(name, types.keySet())
          .fault();
    }
    return type;
  }

  private static Predicate<Node> ofType(ResourceType type) {
    return node -> node.type() == type;
  }

  private static Predicate<Node> testType(String value) {
    return switch (value) {
      case "generic", "schema" -> node -> node.declaration().test() != null;
      case "singular" -> ofType(ResourceType.TEST).and(node -> node.declaration().test() == null);
      case "data" -> ofType(ResourceType.TEST);
      case "unit" -> ofType(ResourceType.UNIT_TEST);
      default ->
          throw new Fault(
              "invalid-selector",
              "a test_type is generic, singular, data or unit, not '" + value + "'");
    };
  }

  /** A node's name, or the start of its fully qualified name, with or without the package. */
  private static Predicate<Node> qualifiedName(String value) {
    List<String> parts = List.of(value.split("\\.", -1));
    Predicate<String> glob = Globs.matcher(value);
    String first = parts.get(0);
    Predicate<List<String>> prefix =
        Globs.hasWildcard(value)
            ? fqn -> glob.test(String.join(".", fqn))
            : fqn ->
                fqn.get(0).startsWith(first)
                    && (String.join(".", fqn) + ".").startsWith(value + ".");
    String versioned = String.join("_", parts.subList(Math.max(0, parts.size() - 2), parts.size()));
    return node -> {
      List<String> fqn = node.declaration().fqn();
      boolean named =
          node.name().equals(value)
              || (node.declaration().version() != null
                  && versioned.equals(node.name() + "_" + fqn.get(fqn.size() - 1)));
      return node.type() != ResourceType.SOURCE
          && (named || prefix.test(fqn) || prefix.test(fqn.subList(1, fqn.size())));
    };
  }

  private static Predicate<Node> path(String value, Path root) {
    String slashed = value.replace(File.separatorChar, '/');
    String prefix = root.toString().replace(File.separatorChar, '/') + "/";
    String inside = slashed.startsWith(prefix) ? slashed.substring(prefix.length()) : slashed;
    String glob = inside.replaceFirst("^(\\./)+", "").replaceFirst("/+$", "");
    Pattern itself = Pattern.compile(Globs.pathRegex(glob));
    Pattern below = Pattern.compile("(" + itself + ")(?:/.*)?");
    return node -> {
      Properties properties = node.declaration().properties();
      PackageFile file = node.declaration().file();
      Matcher match = below.matcher(file.originalPath());
      // dbt looks for the path in the root project, and then takes any package's nodes at it.
      return (match.matches()
              && (file.owner().root().equals(root) || Files.exists(root.resolve(match.group(1)))))
          || (properties != null && itself.matcher(properties.file().originalPath()).matches());
    };
  }

  private static Predicate<Node> source(String value) {
    String full =
        switch (value.split("\\.", -1).length) {
          case 1 -> "*." + value + ".*";
          case 2 -> "*." + value;
          default -> value;
        };
    return ofType(ResourceType.SOURCE)
        .and(
            parts(
                full,
                node ->
                    List.of(
                        node.packageName(),
                        String.valueOf(node.declaration().sourceName()),
                        node.name())));
  }

  /** Matches each dotted part of a value against one of a node's names. */
  private static Predicate<Node> parts(String value, Function<Node, List<String>> names) {
    List<Predicate<String>> globs = Arrays.stream(value.split("\\.")).map(Globs::matcher).toList();
    return node -> {
      List<String> own = names.apply(node);
      return own.size() == globs.size()
          && IntStream.range(0, own.size()).allMatch(i -> globs.get(i).test(own.get(i)));
    };
  }

  private static boolean configMatches(Node node, String dottedKey, String value) {
    Object found = node.config().all();
    for (String key : dottedKey.split("\\.", -1)) {
      found = found instanceof Map<?, ?> map ? map.get(key) : null;
    }
    List<?> candidates =
        found instanceof List<?> list ? list : found == null ? List.of() : List.of(found);
    return candidates.stream()
        .anyMatch(
            candidate ->
                (candidate instanceof Boolean || dottedKey.equals("severity"))
                    ? Py.str(candidate).equalsIgnoreCase(value)
                    : candidate.equals(value));
  }

  private static String standing(Declaration.@Nullable Version version) {
    if (version == null) {
      return "none";
    }
    return version.isLatest()
        ? "latest"
        : Versions.compare(version.version(), version.latest()) > 0 ? "prerelease" : "old";
  }
}
