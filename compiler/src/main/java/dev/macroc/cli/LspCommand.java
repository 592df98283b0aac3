package dev.macroc.cli;

import dev.macroc.dialect.Dialect;
import dev.macroc.lsp.Server;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Runs the language server on standard input and output, for an editor.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nEach file belongs to the nearest project above it. --project-dir names the",
      "one to read first.",
      "%nExamples:",
      "  macroc lsp",
      "  macroc lsp --target prod --vars '{days: 7}'"
    })
final class LspCommand implements Callable<Integer> {
  private final Console console;

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description = "The dialect of diagnostics, and of previews that ask for none.")
  @Nullable Dialect dialect;

  @Mixin final ProjectFlags project = new ProjectFlags();
  @Mixin final WarehouseFlags warehouse = new WarehouseFlags();

  /** Some clients pass this to every server. */
  @Option(names = "--stdio", hidden = true)
  boolean stdio;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  LspCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    // LSP4J logs a malformed message with a Java trace, which this format leaves out.
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
    // A bad flag is reported now, rather than in the answer to each request.
    project.options(console);
    boolean orderly =
        Server.serve(
            console.in(),
            console.out(),
            root -> warehouse.applyTo(project.options(console, root)).dialect(dialect),
            project.folder());
    return orderly ? 0 : Main.FAULT;
  }
}
