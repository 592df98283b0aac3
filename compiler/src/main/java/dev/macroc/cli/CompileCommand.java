package dev.macroc.cli;

import dev.macroc.LiveProject;
import dev.macroc.Macroc;
import dev.macroc.NodeResult;
import dev.macroc.Options;
import dev.macroc.Result;
import dev.macroc.diagnostic.Fault;
import dev.macroc.project.FileWatcher;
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
      "  macroc compile -s orders --watch",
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

  @Option(names = "--watch", description = "Compiles again whenever a file changes, until stopped.")
  boolean watch;

  CompileCommand(Console console) {
    super(console);
  }

  @Override
  public Integer call() {
    return watch ? watch() : super.call();
  }

  private int watch() {
    Reporter reporter = new Reporter(console, output.quiet);
    try (FileWatcher watcher = new FileWatcher()) {
      LiveProject live = options(reporter).follow(watcher::watch, () -> false);
      while (true) {
        try {
          report(compile(reporter.opened(live.current())), reporter);
        } catch (Fault untilNextChange) {
          reporter.diagnostics(List.of(untilNextChange.diagnostic()));
        }
        reporter.say("Watching for changes. Press Ctrl+C to stop.");
        console.flush();
        while (!live.refresh(watcher.awaitChanges())) {
          // That was nothing that the project reads.
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return 0;
    }
  }

  @Override
  Options options(Reporter reporter) {
    return super.options(reporter).targetPath(targetPath).writeJson(writeJson && !noWriteJson);
  }

  @Override
  Result execute(Options options, Reporter reporter) {
    return compile(reporter.open(options));
  }

  private Result compile(Macroc macroc) {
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
