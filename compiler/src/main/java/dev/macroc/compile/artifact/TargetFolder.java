package dev.macroc.compile.artifact;

import dev.macroc.compile.Compiled;
import dev.macroc.compile.Graph;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** dbt's {@code target} folder. */
public final class TargetFolder {
  private final OutputFolder target;
  private final OutputFolder compiled;

  /** The folder given, or else the one that dbt_project.yml names. */
  public TargetFolder(Project project, @Nullable Path chosen) {
    Path root = project.workspace().root();
    this.target =
        chosen == null
            ? OutputFolder.within(
                root, project.root().settings().get("target-path").stringOr("target"))
            : new OutputFolder(root.resolve(chosen));
    this.compiled = OutputFolder.within(target.root(), "compiled");
  }

  /** Where a node's SQL goes, below {@code compiled}. */
  public static String pathOf(Declaration node) {
    String file = pathOf(node.file());
    if (node.type() == ResourceType.SNAPSHOT) {
      return file + "/" + node.name() + ".sql";
    }
    return node.test() != null || node.type() == ResourceType.OPERATION
        ? file + "/" + node.path()
        : file;
  }

  private static String pathOf(PackageFile file) {
    return file.owner().name() + "/" + file.originalPath();
  }

  /** Writes a node's SQL. If it has none, no SQL from an earlier run stays to be taken for it. */
  public void update(Node node, @Nullable String sql) {
    if (sql != null && !sql.isEmpty()) {
      compiled.write(pathOf(node.declaration()), sql);
    } else if (node.hasSql()) {
      compiled.delete(pathOf(node.declaration()));
    }
  }

  /**
   * Tests with long names can share a file. dbt writes them in order of id, so only the last
   * counts.
   */
  public static Set<Node> overwritten(List<Node> nodes) {
    Set<Node> overwritten = new HashSet<>();
    Map<String, Node> owners = new HashMap<>();
    for (Node node : nodes) {
      owners.merge(
          pathOf(node.declaration()),
          node,
          (one, other) -> {
            boolean oneIsLast = one.id().compareTo(other.id()) > 0;
            overwritten.add(oneIsLast ? other : one);
            return oneIsLast ? one : other;
          });
    }
    return overwritten;
  }

  /** Removes what was compiled from a file whose nodes can no longer all be named. */
  public void clear(PackageFile broken) {
    compiled.delete(pathOf(broken));
  }

  public void writeManifest(Graph graph, List<Compiled> results) {
    Path shown = graph.project().workspace().root().relativize(compiled.root());
    try (OutputStream out = target.open("manifest.json")) {
      new Manifest(graph, results, shown.toString().replace(File.separatorChar, '/')).writeTo(out);
    } catch (IOException e) {
      throw target.failure("write", "manifest.json", e);
    }
  }
}
