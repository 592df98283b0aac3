package dev.macroc.testing.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.macroc.diagnostic.Span;
import dev.macroc.testing.Coverage;
import dev.macroc.testing.Coverage.Kind;
import dev.macroc.testing.Coverage.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Coverage for people and for tools. */
public final class CoverageReport {
  private static final int WIDEST_BRANCH = 60;

  private CoverageReport() {}

  /** What no test reaches. The branches of a macro that never ran go without saying. */
  public static String text(Coverage coverage) {
    StringBuilder text = new StringBuilder();
    Point owner = null;
    for (Point point : coverage.points()) {
      owner = point.kind() == Kind.MACRO ? point : point.macro() == null ? null : owner;
      if (!point.reached() && (owner == null || owner.reached() || point.kind() == Kind.MACRO)) {
        Span span = point.span();
        text.append("  ").append(span.file().path()).append(':').append(span.line()).append("  ");
        text.append(point.kind() == Kind.MACRO ? "macro " + point.macro() : brief(span));
        text.append('\n');
      }
    }
    return (text.isEmpty() ? "" : "No test reaches:\n" + text)
        + ("Reached " + share(coverage, Kind.MACRO) + " macros and ")
        + (share(coverage, Kind.BRANCH) + " branches.\n");
  }

  private static String share(Coverage coverage, Kind kind) {
    return coverage.reached(kind) + " of " + coverage.all(kind).size();
  }

  private static String brief(Span branch) {
    String text = branch.text().strip().replaceAll("\\s+", " ");
    return text.length() > WIDEST_BRANCH ? text.substring(0, WIDEST_BRANCH) + "..." : text;
  }

  /** An LCOV tracefile, in which a macro is a function. Each count is 0 or 1. */
  public static String lcov(Coverage coverage) {
    StringBuilder lcov = new StringBuilder();
    coverage.points().stream()
        .collect(groupingBy(point -> point.span().file().path(), LinkedHashMap::new, toList()))
        .forEach((path, points) -> lcov.append(record(path, new Coverage(points))));
    return lcov.toString();
  }

  private static String record(String path, Coverage file) {
    StringBuilder out = new StringBuilder("TN:\nSF:" + path + "\n");
    List<Point> macros = file.all(Kind.MACRO);
    macros.forEach(macro -> out.append("FN:" + macro.span().line() + "," + macro.macro() + "\n"));
    macros.forEach(macro -> out.append("FNDA:" + hits(macro) + "," + macro.macro() + "\n"));
    out.append("FNF:" + macros.size() + "\nFNH:" + file.reached(Kind.MACRO) + "\n");
    List<Point> branches = file.all(Kind.BRANCH);
    for (int i = 0; i < branches.size(); i++) {
      Point branch = branches.get(i);
      out.append("BRDA:" + branch.span().line() + ",0," + i + "," + hits(branch) + "\n");
    }
    out.append("BRF:" + branches.size() + "\nBRH:" + file.reached(Kind.BRANCH) + "\n");
    Map<Integer, Integer> lines = new TreeMap<>();
    file.points().forEach(point -> lines.merge(point.span().line(), hits(point), Math::max));
    lines.forEach((line, hits) -> out.append("DA:" + line + "," + hits + "\n"));
    long hit = lines.values().stream().filter(hits -> hits > 0).count();
    return out.append("LF:" + lines.size() + "\nLH:" + hit + "\nend_of_record\n").toString();
  }

  private static int hits(Point point) {
    return point.reached() ? 1 : 0;
  }
}
