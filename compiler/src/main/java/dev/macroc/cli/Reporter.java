package dev.macroc.cli;

import dev.macroc.Macroc;
import dev.macroc.NodeResult;
import dev.macroc.Options;
import dev.macroc.Result;
import dev.macroc.compile.node.Blocked;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.warehouse.Question;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tells a person how a command is going and how it went, on standard error. */
final class Reporter {
  private static final int NODES_NAMED = 5;
  private static final String CLEAR_LINE = "\r\u001b[K";

  private final Console console;
  private final boolean quiet;
  private final DiagnosticPrinter printer;
  private int percentShown = -1;

  Reporter(Console console, boolean quiet) {
    this.console = console;
    this.quiet = quiet;
    this.printer = new DiagnosticPrinter(console.colour());
  }

  /** Opens a project, and says so if its dialect is only assumed. */
  Macroc open(Options options) {
    return opened(options.open());
  }

  Macroc opened(Macroc macroc) {
    if (macroc.assumesDialect()) {
      say("No profile and no --dialect: using duckdb.");
    }
    return macroc;
  }

  void say(String line) {
    if (!quiet) {
      console.err().println(line);
    }
  }

  void progress(int done, int total) {
    if (console.terminal() && !quiet) {
      showProgress(done, total);
    }
  }

  private synchronized void showProgress(int done, int total) {
    int percent = (int) (100L * done / total);
    if (percent > percentShown) {
      percentShown = percent;
      console.err().print(CLEAR_LINE + (done == total ? "" : done + " of " + total + " nodes"));
      console.err().flush();
    }
  }

  void logs(List<String> lines) {
    lines.forEach(this::say);
  }

  /** One fault that many nodes run into is shown once, and nodes that it only blocks are listed. */
  void diagnostics(List<Diagnostic> diagnostics) {
    Map<List<Object>, List<Diagnostic>> byCause = new LinkedHashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      if (diagnostic.isError() || !quiet) {
        boolean blocked = diagnostic.code().equals(Blocked.CODE);
        String place = blocked ? "" : String.valueOf(diagnostic.span());
        // One fixture answers every question that runs into the same gap.
        List<Object> key =
            diagnostic.code().equals(Question.UNANSWERABLE)
                ? List.copyOf(diagnostic.notes())
                : List.of(blocked, diagnostic.message(), place);
        byCause.computeIfAbsent(key, cause -> new ArrayList<>()).add(diagnostic);
      }
    }
    byCause.values().stream()
        .sorted(Comparator.comparing(same -> same.get(0).code().equals(Blocked.CODE)))
        .forEach(this::print);
  }

  private void print(List<Diagnostic> same) {
    Diagnostic first =
        same.stream().filter(each -> each.node() != null).findFirst().orElse(same.get(0));
    List<String> nodes =
        same.stream()
            .map(Diagnostic::node)
            .filter(Objects::nonNull)
            .distinct()
            .map(node -> node.id() + " (" + node.path() + ")")
            .toList();
    if (first.code().equals(Blocked.CODE)) {
      first = Diagnostic.error(first.code(), first.message()).note(listed(nodes));
    } else if (nodes.size() > 1) {
      first = first.note("also in " + listed(nodes.subList(1, nodes.size())));
    }
    console.err().println(printer.print(first));
  }

  private static String listed(List<String> nodes) {
    String named = String.join("\n", nodes.subList(0, Math.min(NODES_NAMED, nodes.size())));
    return nodes.size() > NODES_NAMED
        ? named + "\nand " + (nodes.size() - NODES_NAMED) + " more"
        : named;
  }

  void summary(String verb, Result result) {
    long failed = result.nodes().stream().filter(NodeResult::failed).count();
    long done = result.nodes().size() - failed;
    say(
        verb
            + " "
            + done
            + (done == 1 ? " node" : " nodes")
            + " for "
            + result.dialect()
            + (failed == 0 ? "." : "; " + failed + " failed."));
    List<String> trusted = result.sourcesKnownFromYaml();
    if (!trusted.isEmpty()) {
      say("These sources are known only from their YAML, and may have more columns:");
      trusted.forEach(source -> say("  " + source));
    }
  }
}
