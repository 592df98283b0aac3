package dev.macroc.cli;

import dev.macroc.Macroc;
import dev.macroc.NodeResult;
import dev.macroc.Options;
import dev.macroc.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Writes each node's SQL under target/compiled, as dbt compile does.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  macroc compile",
      "  macroc compile -s orders --dialect snowflake --scenario incremental",
      "  macroc compile --inline \"select * from {{ ref('orders') }}\""
    })
final class CompileCommand extends ProjectCommand {
  @Option(
      names = "--inline",
      paramLabel = "SQL",
      description = "Compiles and prints this text, and writes nothing.")
  @Nullable String inline;

  @Option(
      names = "--target-path",
      paramLabel = "DIR",
      description = "Where to write. Default: target.")
  @Nullable Path targetPath;

  @Option(names = "--write-json", description = "Writes manifest.json (default).", hidden = true)
  boolean writeJson = true;

  @Option(names = "--no-write-json", description = "Writes no manifest.json.")
  boolean noWriteJson;

  CompileCommand(Console console) {
    super(console);
  }

  @Override
  Result execute(Options options, Reporter reporter) {
    Macroc macroc =
        reporter.open(options.targetPath(targetPath).writeJson(writeJson && !noWriteJson));
    return inline == null ? macroc.write(nodes.selection()) : macroc.compileInline(inline);
  }

  @Override
  void show(Result result, Reporter reporter) {
    shown(result).map(NodeResult::sql).ifPresent(console.out()::println);
    if (inline == null) {
      reporter.summary("Compiled", result);
    }
  }

  /**
   * The one node that was asked for. The tests and ephemeral models that came with it do not count.
   */
  private Optional<NodeResult> shown(Result result) {
    List<NodeResult> candidates = result.nodes();
    if (inline == null && nodes.select.isEmpty() && nodes.selector == null) {
      return Optional.empty();
    }
    if (candidates.size() > 1) {
      candidates = candidates.stream().filter(node -> !node.type().equals("test")).toList();
    }
    if (candidates.size() > 1 && nodes.select.size() == 1) {
      String asked = nodes.select.get(0);
      candidates =
          candidates.stream()
              .filter(node -> List.of(node.name(), node.path(), node.selector()).contains(asked))
              .toList();
    }
    return candidates.size() == 1 ? Optional.of(candidates.get(0)) : Optional.empty();
  }
}
