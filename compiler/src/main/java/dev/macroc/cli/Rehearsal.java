package dev.macroc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.jinja.Template;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;

/**
 * Runs every command once on a scratch project, so that a build can archive the classes they load.
 * That archive is what makes macroc start fast.
 */
public final class Rehearsal {
  private static final List<String> COMMANDS =
      List.of(
          "compile",
          "compile --dialect snowflake --scenario incremental -s +tag:x fqn:*",
          "ls",
          "check",
          "check --dialect postgres,snowflake --format json",
          "plan --scenario incremental",
          "test --update",
          "test");

  private Rehearsal() {}

  /** The one argument is a project that may be written to. */
  public static void main(String[] args) {
    PrintStream silent = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    Console console =
        new Console(
            InputStream.nullInputStream(),
            silent,
            silent,
            Map.of("DBT_PROJECT_DIR", args[0]),
            false);
    Template.warmUp();
    Console.system().flush();
    for (String command : COMMANDS) {
      Main.run(List.of(command.split(" ", -1)), console);
    }
    System.exit(0);
  }
}
