package dev.macroc.lsp;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/**
 * The answer to {@code macroc/preview}.
 *
 * @param diagnostics placed in the document that was asked about
 * @param stale whether the text does not compile, so that {@code sql} is the last that did, if any
 * @param subjects the ids of the nodes, or the names of the macro tests, that are shown
 * @param dialect the one in effect, unless the project is unreadable
 */
public record Preview(
    String sql,
    List<Mapping> mappings,
    List<Diagnostic> diagnostics,
    boolean stale,
    List<String> subjects,
    @Nullable String dialect,
    String scenario,
    String mode) {

  /** The SQL for an editor that shows it as a plain file, with why it is stale if it is. */
  String asText() {
    String reasons =
        diagnostics.stream()
            .flatMap(fault -> fault.getMessage().lines())
            .map(line -> "-- " + line + "\n")
            .collect(Collectors.joining());
    return (stale ? "-- STALE\n" + reasons : "") + sql + "\n";
  }

  /**
   * Where a part of the SQL was written.
   *
   * @param range in the SQL, within one line
   * @param source the innermost place in a file of the project or its packages
   * @param callers the macro calls that led there, innermost first
   */
  public record Mapping(Range range, Location source, List<Location> callers) {}
}
