package dev.macroc.compile.artifact;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.Graph;
import dev.macroc.compile.WholeGraph;
import dev.macroc.compile.declare.Docs;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.BaseContext;
import dev.macroc.project.Digests;
import dev.macroc.project.Packages;
import dev.macroc.project.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes {@code manifest.json} in version 12 of dbt's schema. Its entries are encoded on every
 * core.
 */
final class Manifest {
  private static final int ENTRIES_PER_TASK = 64;
  private static final int TASKS_IN_MEMORY = 32;

  private final Graph graph;
  private final Project project;
  private final Map<Node, String> compiledSql = new HashMap<>();
  private final Map<String, Object> encodedConfigs = new ConcurrentHashMap<>();
  private final String compiledFolder;

  Manifest(Graph graph, List<Compiled> results, String compiledFolder) {
    this.graph = graph;
    this.project = graph.project();
    this.compiledFolder = compiledFolder;
    for (Compiled result : results) {
      if (result.sql() != null) {
        compiledSql.put(result.node(), result.sql().text());
      }
    }
  }

  void writeTo(OutputStream out) throws IOException {
    WholeGraph whole = graph.whole();
    List<Node> listed =
        whole.listed().stream().filter(node -> !node.broken() && isListed(node)).toList();
    List<Node> linked = listed.stream().filter(node -> node.type() != ResourceType.GROUP).toList();
    out.write("{\"metadata\":".getBytes(UTF_8));
    out.write(JsonValues.bytes(metadata()));
    Map<String, List<Node>> sections = grouped(listed.stream(), node -> node.type().listing());
    for (String name : List.of("nodes", "sources", "functions", "exposures", "groups")) {
      section(out, name, sections.getOrDefault(name, List.of()), Node::id, this::node);
    }
    section(out, "macros", macros(), Macros.Definition::id, Manifest::macro);
    section(out, "docs", graph.declarations().docs().all(), Docs.Doc::id, Manifest::doc);
    section(out, "parent_map", linked, Node::id, node -> ids(graph.parents(node)));
    section(out, "child_map", linked, Node::id, node -> ids(whole.childrenOf(node)));
    Map<String, List<Node>> disabled =
        grouped(
            whole.disabled().stream()
                .filter(node -> node.type().isListedAsNode() && !node.isEnabled()),
            Node::id);
    section(
        out,
        "disabled",
        List.copyOf(disabled.entrySet()),
        Map.Entry::getKey,
        entry -> Lists.transform(entry.getValue(), this::node));
    Map<String, List<Node>> groups =
        grouped(
            listed.stream().filter(node -> node.config().get("group") != NONE),
            node -> Py.str(node.config().get("group")));
    section(
        out,
        "group_map",
        List.copyOf(groups.entrySet()),
        Map.Entry::getKey,
        entry -> ids(entry.getValue()));
    out.write(
        ",\"metrics\":{},\"selectors\":{},\"saved_queries\":{},\"semantic_models\":{},\"unit_tests\":{}}"
            .getBytes(UTF_8));
  }

  /** The semantic layer and unit tests are left out, as macroc reads too little of them. */
  private static boolean isListed(Node node) {
    return switch (node.type()) {
      case EXPOSURE, GROUP -> node.properties().has("owner");
      default -> !node.type().isDescriptive();
    };
  }

  private <T> void section(
      OutputStream out,
      String name,
      List<T> items,
      Function<T, String> key,
      Function<T, Object> value)
      throws IOException {
    out.write((",\"" + name + "\":{").getBytes(UTF_8));
    boolean first = true;
    for (List<List<T>> tasks :
        Lists.partition(Lists.partition(items, ENTRIES_PER_TASK), TASKS_IN_MEMORY)) {
      for (byte[] object : graph.workers().map(tasks, task -> encode(task, key, value))) {
        // Each task's object is written without its braces, so that together they make one.
        object[0] = (byte) (first ? ' ' : ',');
        out.write(object, 0, object.length - 1);
        first = false;
      }
    }
    out.write('}');
  }

  private static <T> byte[] encode(
      List<T> items, Function<T, String> key, Function<T, Object> value) {
    Map<String, Object> entries = new LinkedHashMap<>();
    items.forEach(item -> entries.put(key.apply(item), value.apply(item)));
    return JsonValues.bytes(entries);
  }

  private Dict metadata() {
    String startedAt = project.base().startedAt().toString();
    return Dict.of(
        "dbt_schema_version",
        "https://schemas.getdbt.com/dbt/manifest/v12.json",
        "dbt_version",
        BaseContext.DBT_VERSION,
        "generated_at",
        startedAt,
        "invocation_id",
        project.invocation().id(),
        "invocation_started_at",
        startedAt,
        "env",
        project.invocation().environment().metadata(),
        "project_name",
        project.root().name(),
        "project_id",
        Digests.md5(project.root().name().getBytes(UTF_8)),
        "user_id",
        NONE,
        "send_anonymous_usage_stats",
        false,
        "adapter_type",
        project.dialect().id(),
        "quoting",
        Dict.of(
            "database",
            project.quoting().database(),
            "schema",
            project.quoting().schema(),
            "identifier",
            project.quoting().identifier(),
            "column",
            NONE));
  }

  private JsonValues.Entries node(Node node) {
    NodeDict fields = NodeDict.whole(node, graph);
    String sql = compiledSql.get(node);
    return entry -> {
      for (String key : fields.keys()) {
        if (key.equals("config")) {
          entry.accept(key, config(node));
        } else if (sql == null || !key.equals("compiled_path")) {
          entry.accept(key, fields.field(key));
        }
      }
      if (sql != null) {
        entry.accept(
            "compiled_path", compiledFolder + "/" + TargetFolder.pathOf(node.declaration()));
        entry.accept("compiled", true);
        entry.accept("compiled_code", sql);
        entry.accept("extra_ctes_injected", true);
      }
    };
  }

  /** A config is a third of a node's entry, and most nodes have the same one as many others. */
  private Object config(Node node) {
    return encodedConfigs.computeIfAbsent(
        node.type() + Py.repr(node.config().explicit()),
        unseen -> JsonValues.encoded(node.config().all()));
  }

  private List<Macros.Definition> macros() {
    Packages packages = project.packages();
    return graph.macros().packageNames().stream()
        .filter(name -> !packages.builtIn().contains(name) || packages.isListed(name))
        .flatMap(name -> graph.macros().definitions(name).stream())
        .toList();
  }

  private static Object macro(Macros.Definition definition) {
    return Dict.of(
        "name", definition.macro().name(),
        "resource_type", "macro",
        "package_name", definition.packageName(),
        "path", definition.originalPath(),
        "original_file_path", definition.originalPath(),
        "unique_id", definition.id(),
        "macro_sql", definition.macro().block().whole().text());
  }

  private static Object doc(Docs.Doc doc) {
    return Dict.of(
        "name", doc.block().name(),
        "resource_type", "doc",
        "package_name", doc.file().owner().name(),
        "path", doc.file().path(),
        "original_file_path", doc.file().originalPath(),
        "unique_id", doc.id(),
        "block_contents", doc.block().body().text().strip());
  }

  private static List<String> ids(List<Node> nodes) {
    List<String> ids = new ArrayList<>();
    for (Node node : nodes) {
      if (isListed(node)) {
        ids.add(node.id());
      }
    }
    ids.sort(null);
    return ids;
  }

  private static Map<String, List<Node>> grouped(Stream<Node> nodes, Function<Node, String> key) {
    return nodes.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
