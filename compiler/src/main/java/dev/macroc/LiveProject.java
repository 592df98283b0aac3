package dev.macroc;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.CompileOptions;
import dev.macroc.compile.Graph;
import dev.macroc.compile.LiveGraph;
import dev.macroc.compile.Workers;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.project.Invocation;
import dev.macroc.project.Project;
import dev.macroc.project.Workspace;
import dev.macroc.warehouse.Scenario;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A project that stays in memory while its files change, for an editor or a watch mode. It redoes
 * only what a change affects, and belongs to one thread at a time.
 */
public final class LiveProject {
  /** What, besides the files, decides how nodes are parsed. A null dialect is the profile's. */
  private record Target(@Nullable Dialect dialect, boolean fullRefresh) {}

  private final Workspace workspace;
  private final Function<Workspace, Invocation> invocation;
  private final Macroc.Settings settings;
  private final BooleanSupplier cancelled;
  private final Map<Target, Variant> variants = new HashMap<>();

  LiveProject(
      Workspace workspace,
      Function<Workspace, Invocation> invocation,
      Macroc.Settings settings,
      BooleanSupplier cancelled) {
    this.workspace = workspace;
    this.invocation = invocation;
    this.settings = settings;
    this.cancelled = cancelled;
  }

  public Workspace workspace() {
    return workspace;
  }

  /** The scenario that the project was opened with. */
  public Scenario scenario() {
    return settings.scenario();
  }

  /** Puts an unsaved text in the place of a file. */
  public void edit(Path location, String text) {
    follow(location, workspace.edit(location, text));
  }

  /** Goes back from an unsaved text to the file. */
  public void revert(Path location) {
    follow(location, workspace.revert(location));
  }

  /** Takes note of changes on disk, and says whether the project reads any of those places. */
  public boolean refresh(Collection<Path> locations) {
    boolean matters = false;
    for (Path location : locations) {
      Workspace.Change change = workspace.refresh(location);
      follow(location, change);
      matters |= change != Workspace.Change.NONE;
    }
    return matters;
  }

  /**
   * The project as it is now, to be used until the next change.
   *
   * @throws dev.macroc.diagnostic.Fault if it cannot be read at all
   */
  public Macroc current() {
    Graph graph = Workers.call(() -> graph(null, scenario()));
    return new Macroc(graph.project(), () -> graph, settings);
  }

  /** The graph as it is now. Call this through {@link Workers}. */
  public Graph graph(@Nullable Dialect dialect, Scenario scenario) {
    return variant(dialect, scenario).graph.current();
  }

  /** A new compilation of {@link #graph}, which the caller closes. */
  public Compilation compilation(
      @Nullable Dialect dialect, Scenario scenario, RenderOptions rendering) {
    Graph graph = graph(dialect, scenario);
    return Compilation.withoutGenericTests(
        graph,
        variant(dialect, scenario)
            .options(graph.project())
            .withScenario(scenario)
            .withRender(rendering.withCancellation(cancelled)));
  }

  private void follow(Path location, Workspace.Change change) {
    for (Variant variant : variants.values()) {
      switch (change) {
        case TEXT -> variant.graph.edited(workspace.known(location).orElseThrow());
        case LAYOUT -> variant.graph.rearranged();
        case NONE -> {}
      }
    }
  }

  private Variant variant(@Nullable Dialect dialect, Scenario scenario) {
    return variants.computeIfAbsent(
        new Target(dialect, scenario == Scenario.FULL_REFRESH), Variant::new);
  }

  private final class Variant {
    private final LiveGraph graph;
    private @Nullable CompileOptions options;

    Variant(Target target) {
      graph = new LiveGraph(rendering -> read(target, rendering), cancelled);
    }

    private Project read(Target target, RenderOptions rendering) {
      options = null;
      Invocation asked = invocation.apply(workspace).withFullRefresh(target.fullRefresh());
      for (Path folder : asked.profile().folders()) {
        workspace.dependOn(folder.toAbsolutePath().resolve("profiles.yml"));
      }
      if (settings.catalog() != null) {
        workspace.dependOn(settings.catalog().toAbsolutePath());
      }
      Dialect dialect = target.dialect();
      return new Project(
          workspace, dialect == null ? asked : asked.withDialect(dialect), rendering);
    }

    /** A catalog is slow to read, so the description lasts as long as its project. */
    CompileOptions options(Project project) {
      if (options == null) {
        options = settings.options(project);
      }
      return options;
    }
  }
}
