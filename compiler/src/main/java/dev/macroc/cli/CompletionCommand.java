package dev.macroc.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Prints a script for tab completion in bash and zsh.",
    footer = {"%nExample:", "  source <(macroc completion)"})
final class CompletionCommand implements Runnable {
  private final Console console;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  CompletionCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    console.out().print(AutoComplete.bash("macroc", Main.everyCommand(console)));
  }
}
