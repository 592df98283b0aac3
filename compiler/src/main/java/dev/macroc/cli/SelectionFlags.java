package dev.macroc.cli;

import dev.macroc.compile.select.IndirectSelection;
import dev.macroc.compile.select.Selection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** dbt's flags for choosing nodes. */
final class SelectionFlags {
  @Option(
      names = {"-s", "--select"},
      arity = "1..*",
      paramLabel = "NODES",
      description = "The nodes, in dbt's syntax, such as +orders or tag:nightly.")
  List<String> select = new ArrayList<>();

  @Option(
      names = "--exclude",
      arity = "1..*",
      paramLabel = "NODES",
      description = "The nodes to leave out.")
  List<String> exclude = new ArrayList<>();

  @Option(names = "--selector", paramLabel = "NAME", description = "A selector from selectors.yml.")
  @Nullable String selector;

  @Option(
      names = "--indirect-selection",
      paramLabel = "MODE",
      description = "Which tests come along: eager (default), cautious, buildable or empty.")
  IndirectSelection tests = IndirectSelection.EAGER;

  @Option(
      names = "--resource-type",
      arity = "1..*",
      paramLabel = "TYPE",
      description = "Keeps only these kinds of node, such as model or test.")
  List<String> resourceTypes = new ArrayList<>();

  Selection selection() {
    return new Selection(
        select,
        exclude,
        selector,
        tests,
        resourceTypes.contains("all") ? List.of() : resourceTypes);
  }
}
