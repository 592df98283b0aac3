package dev.macroc.compile;

import static java.util.stream.Collectors.toSet;

import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Folders;
import dev.macroc.project.Project;
import dev.macroc.project.ProjectFile;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The graph of a project that is being edited. After an edit to a node's code or to a macro, it
 * keeps the declarations and each parsed node that the edit cannot have changed. After any other,
 * it starts again from the workspace, which still has the other files parsed.
 */
public final class LiveGraph {
  private final Function<RenderOptions, Project> reader;
  private final RenderOptions rendering;
  private final Set<ProjectFile> edited = new HashSet<>();
  private @Nullable Revisable state;

  /** Whether work was cut short, which leaves a graph's links and cycles half made. */
  private volatile boolean interrupted;

  public LiveGraph(Function<RenderOptions, Project> reader, BooleanSupplier cancelled) {
    this.reader = reader;
    this.rendering =
        RenderOptions.DEFAULT.withCancellation(
            () -> {
              boolean unwanted = cancelled.getAsBoolean();
              if (unwanted) {
                interrupted = true;
              }
              return unwanted;
            });
  }

  /** A file has another text. */
  public void edited(ProjectFile file) {
    edited.add(file);
  }

  /** Files may have come or gone. */
  public void rearranged() {
    state = null;
    edited.clear();
  }

  /**
   * The graph as the files are now. Any earlier one is no longer to be used.
   *
   * @throws dev.macroc.diagnostic.Fault if the project cannot be read at all
   */
  public Graph current() {
    Revisable known = state;
    boolean halfMade = interrupted;
    state = null;
    interrupted = false;
    if (known == null || !known.canFollow(edited)) {
      known = new Revisable(reader.apply(rendering));
      if (interrupted) {
        rendering.stopIfCancelled();
      }
    } else if (halfMade || !edited.isEmpty()) {
      known.follow(edited);
    }
    edited.clear();
    state = known;
    return known.graph;
  }

  /** One set of declarations, and the latest graph over it. */
  private static final class Revisable {
    private final MacroUse use = new MacroUse();
    private final ParsedNodes nodes = new ParsedNodes(use::observer);
    private final Set<ProjectFile> macroFiles = new HashSet<>();

    /** The files whose text declares nothing. */
    private final Set<ProjectFile> codeFiles = new HashSet<>();

    private Graph graph;

    Revisable(Project project) {
      graph = new Graph(project, nodes);
      for (Declaration node : graph.declarations().nodes()) {
        if (node.code() != null
            && node.type() != ResourceType.SNAPSHOT
            && node.type() != ResourceType.OPERATION) {
          codeFiles.add(node.file().content());
        }
      }
      for (DbtPackage owner : project.packages().all()) {
        owner.macroFiles().forEach(file -> macroFiles.add(file.content()));
      }
      codeFiles.addAll(macroFiles);
      for (DbtPackage owner : project.packages().all()) {
        owner.files(Folders.SNAPSHOTS, "sql").forEach(file -> codeFiles.remove(file.content()));
      }
    }

    boolean canFollow(Set<ProjectFile> edited) {
      return codeFiles.containsAll(edited);
    }

    void follow(Set<ProjectFile> edited) {
      Set<String> macroPaths =
          edited.stream().filter(macroFiles::contains).map(ProjectFile::path).collect(toSet());
      Macros macros = graph.macros();
      // Each graph declares the generic tests for itself.
      nodes.dropIf(
          node ->
              node.declaration().test() != null
                  || edited.contains(node.declaration().file().content()));
      if (!macroPaths.isEmpty()) {
        macros = new Macros(graph.project());
        boolean renamed = !meanTheSame(graph.macros(), macros);
        // A call that fails is not observed, so a node with a fault may have reached any macro.
        nodes.dropIf(
            node ->
                renamed
                    || !node.messages().diagnostics().isEmpty()
                    || use.reaches(node.declaration(), macroPaths));
      }
      graph = new Graph(graph, macros, nodes);
    }

    /** Whether every name leads to a macro of the same package in both. */
    private boolean meanTheSame(Macros before, Macros after) {
      return before.faults().isEmpty()
          && after.faults().isEmpty()
          && graph.project().packages().all().stream()
              .map(DbtPackage::name)
              .allMatch(name -> before.of(name).keySet().equals(after.of(name).keySet()));
    }
  }
}
