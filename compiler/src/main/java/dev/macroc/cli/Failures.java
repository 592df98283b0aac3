package dev.macroc.cli;

import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.diagnostic.Fault;
import picocli.CommandLine;

/** Says why a command could not start or could not finish, and gives the exit code. */
final class Failures
    implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
  private final Console console;

  Failures(Console console) {
    this.console = console;
  }

  @Override
  public int handleParseException(CommandLine.ParameterException fault, String[] args) {
    CommandLine command = fault.getCommandLine();
    console.err().println("error: " + fault.getMessage());
    CommandLine.UnmatchedArgumentException.printSuggestions(fault, command.getErr());
    console
        .err()
        .println("Run '" + command.getCommandSpec().qualifiedName() + " --help' for usage.");
    return Main.USAGE;
  }

  @Override
  public int handleExecutionException(
      Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
    return explain(failure);
  }

  int explain(Throwable failure) {
    console.err().print(new DiagnosticPrinter(console.colour()).print(Fault.explain(failure)));
    return Main.USAGE;
  }
}
