package dev.macroc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.macroc.jinja.Template;
import dev.macroc.project.BaseContext;
import dev.macroc.warehouse.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code macroc} command. */
@Command(
    name = "macroc",
    description = "Compiles a dbt project with no warehouse, credentials or Python.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    footer = {"", "Run 'macroc COMMAND --help' for a command's options and examples."})
public final class Main {
  static final int FAULT = 1;
  static final int USAGE = 2;

  private static final List<String> COMMANDS =
      List.of("compile", "ls", "check", "plan", "simulate", "test", "lsp", "completion");

  private Main() {}

  public static void main(String[] args) {
    Template.warmUp();
    System.exit(run(List.of(args), Console.system()));
  }

  /** Runs a command line, and gives its exit code. */
  public static int run(List<String> args, Console console) {
    // Reading a command's annotations takes a while, so only the one that is asked for is loaded.
    String name = args.isEmpty() ? "" : args.get(0);
    boolean known = COMMANDS.contains(name);
    CommandLine line =
        known
            ? new CommandLine(command(name, console)).setCommandName("macroc " + name)
            : everyCommand(console);
    List<String> rest =
        known ? args.subList(1, args.size()) : args.isEmpty() ? List.of("--help") : args;
    try {
      return configured(line, console).execute(rest.toArray(String[]::new));
    } catch (VirtualMachineError | LinkageError failure) {
      return new Failures(console).explain(failure);
    } finally {
      console.flush();
    }
  }

  static CommandLine everyCommand(Console console) {
    CommandLine line = new CommandLine(new Main());
    COMMANDS.forEach(name -> line.addSubcommand(name, command(name, console)));
    return line;
  }

  private static Object command(String name, Console console) {
    return switch (name) {
      case "compile" -> new CompileCommand(console);
      case "ls" -> new ListCommand(console);
      case "check" -> new CheckCommand(console);
      case "plan" -> new PlanCommand(console);
      case "simulate" -> new SimulateCommand(console);
      case "test" -> new TestCommand(console);
      case "lsp" -> new LspCommand(console);
      case "completion" -> new CompletionCommand(console);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static CommandLine configured(CommandLine line, Console console) {
    Failures failures = new Failures(console);
    return line.setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                console.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setExpandAtFiles(false)
        .registerConverter(Scenario.class, new ScenarioName())
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setDefaultValueProvider(new DbtVariables(console.environment()))
        .setParameterExceptionHandler(failures)
        .setExecutionExceptionHandler(failures);
  }

  // Java 17 leaves a picocli interface out of the class archive if a lambda implements it.
  private static final class ScenarioName implements CommandLine.ITypeConverter<Scenario> {
    @Override
    public Scenario convert(String name) {
      return Arrays.stream(Scenario.values())
          .filter(scenario -> scenario.toString().equals(name))
          .findFirst()
          .orElseThrow(
              () ->
                  new CommandLine.TypeConversionException(
                      "expected one of " + Arrays.toString(Scenario.values())));
    }
  }

  /** The release of macroc, and that of dbt which it matches. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() throws IOException {
      try (InputStream version = requireNonNull(Main.class.getResourceAsStream("version.txt"))) {
        return new String[] {
          "macroc "
              + new String(version.readAllBytes(), UTF_8).strip()
              + " (matches dbt-core "
              + BaseContext.DBT_VERSION
              + ")"
        };
      }
    }
  }
}
