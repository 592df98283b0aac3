package dev.macroc.cli;

import dev.macroc.NodeResult;
import dev.macroc.Options;
import dev.macroc.Result;
import dev.macroc.compile.Statements;
import picocli.CommandLine.Command;

@Command(
    description = "Prints the statements that a run would send.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  macroc plan -s orders",
      "  macroc plan -s orders_history --dialect bigquery --scenario incremental"
    })
final class PlanCommand extends ProjectCommand {
  PlanCommand(Console console) {
    super(console);
  }

  @Override
  Result execute(Options options, Reporter reporter) {
    return reporter.open(options).plan(nodes.selection());
  }

  @Override
  void show(Result result, Reporter reporter) {
    String gap = "";
    for (NodeResult node : result.nodes()) {
      if (!node.statements().isEmpty()) {
        console.out().print(gap + "-- " + node.id() + "\n" + Statements.script(node.statements()));
        gap = "\n";
      }
    }
    reporter.summary("Planned", result);
  }
}
