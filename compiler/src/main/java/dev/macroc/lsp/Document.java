package dev.macroc.lsp;

import dev.macroc.LiveProject;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.Graph;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.ProjectFile;
import dev.macroc.warehouse.Scenario;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/**
 * One file of a project as it is now, for one request.
 *
 * @param dialect null for the project's own
 */
record Document(
    LiveProject project,
    Path location,
    @Nullable Dialect dialect,
    Scenario scenario,
    Places places) {

  Graph graph() {
    return project.graph(dialect, scenario);
  }

  /** A new compilation, which keeps source maps. */
  Compilation compilation() {
    return compilation(RenderOptions.DEFAULT);
  }

  Compilation compilation(RenderOptions rendering) {
    return project.compilation(dialect, scenario, rendering.withSourceMap(true));
  }

  /** The file, if the project reads it. */
  Optional<ProjectFile> file() {
    return graph().project().workspace().known(location);
  }

  Optional<SourceFile> source() {
    return file().map(ProjectFile::source);
  }

  /** The empty span at a position. */
  Optional<Span> cursor(Position position) {
    return source()
        .map(
            text -> {
              int offset = places.offset(text, position);
              return text.span(offset, offset);
            });
  }

  /** The package that the file lies in. */
  DbtPackage owner() {
    return graph().project().packages().all().stream()
        .filter(owner -> location.startsWith(owner.root()))
        .max(Comparator.comparingInt(owner -> owner.root().getNameCount()))
        .orElse(graph().project().root());
  }

  boolean definesMacros() {
    return location.toString().contains(".sql")
        && owner().macroFiles().stream()
            .anyMatch(file -> file.content().location().equals(location));
  }

  /** The nodes whose code is in the file. */
  List<Node> nodes() {
    Graph graph = graph();
    ProjectFile own = file().orElse(null);
    return graph.declarations().nodes().stream()
        .filter(node -> node.file().content() == own && hasSql(node))
        .map(graph::node)
        .toList();
  }

  private static boolean hasSql(Declaration node) {
    return node.code() != null && !node.isPython();
  }
}
