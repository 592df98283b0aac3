package dev.macroc.testing;

import static java.util.Comparator.comparing;

import dev.macroc.compile.Graph;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.Declaration;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The macros and Jinja branches of a project and its local packages, in order of file and place.
 */
public record Coverage(List<Point> points) {
  /**
   * Something that a test can reach.
   *
   * @param macro the macro that it is or lies in; null in a node's own code
   */
  public record Point(Kind kind, @Nullable String macro, Span span, boolean reached) {}

  public enum Kind {
    MACRO,
    BRANCH
  }

  static Coverage of(Graph graph, Set<Span> reached) {
    Project project = graph.project();
    List<String> own =
        project.packages().all().stream()
            .map(DbtPackage::name)
            .filter(name -> name.equals(project.root().name()) || project.packages().isLocal(name))
            .toList();
    List<Point> points = new ArrayList<>();
    for (String name : own) {
      for (Macros.Definition definition : graph.macros().definitions(name)) {
        Macro macro = definition.macro();
        Span place = macro.block().nameSpan();
        points.add(new Point(Kind.MACRO, macro.name(), place, reached.contains(place)));
        points.addAll(branches(macro.name(), macro::branches, reached));
      }
    }
    for (Declaration node : graph.declarations().nodes()) {
      Code code = node.code();
      if (code != null
          && !node.isPython()
          && NodeGoldens.KINDS.contains(node.type())
          && own.contains(node.packageName())) {
        points.addAll(branches(null, () -> code.template().branches(), reached));
      }
    }
    return new Coverage(
        points.stream()
            .distinct()
            .sorted(
                comparing((Point point) -> point.span().file().path())
                    .thenComparing(point -> point.span().start()))
            .toList());
  }

  private static List<Point> branches(
      @Nullable String macro, Supplier<List<Span>> branches, Set<Span> reached) {
    try {
      return branches.get().stream()
          .map(branch -> new Point(Kind.BRANCH, macro, branch, reached.contains(branch)))
          .toList();
    } catch (Fault reportedByWhateverRendersIt) {
      return List.of();
    }
  }

  public List<Point> all(Kind kind) {
    return points.stream().filter(point -> point.kind() == kind).toList();
  }

  public long reached(Kind kind) {
    return all(kind).stream().filter(Point::reached).count();
  }
}
