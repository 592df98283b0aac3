package dev.macroc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.macroc.jinja.Template;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
          "simulate macro_tests/history.yml",
          "test --update",
          "test");

  /** What real projects do and the rehearsed one does not: dates, patterns, queries and types. */
  private static final List<String> INLINE =
      List.of(
          """
          {% set day = modules.datetime.datetime.now() - modules.datetime.timedelta(days=1) %}
          {{ day.strftime('%Y-%m-%d') }} {{ run_started_at.astimezone(modules.pytz.timezone('UTC')) }}
          {{ modules.re.sub('a', 'b', 'a') }} {{ fromjson(tojson({'a': [1.5]})) }} {{ '{}'.format(1) }}
          {{ graph.get('nodes', {}).values() | selectattr('name') | map(attribute='name') | unique | join }}
          {{ '%s' | format('a') | replace('a', 'b') | trim | indent(2) | int }} {{ exceptions.warn('') }}
          """,
          "{{ dbt_utils.date_spine('day', \"cast('2024-01-01' as date)\", 'current_date') }}",
          "{{ get_columns_in_query('select coalesce(1 + 2.5, 0) as a, upper(max(\\'b\\')) as b') }}");

  private Rehearsal() {}

  /** The one argument is a project that may be written to. */
  public static void main(String[] args) throws IOException {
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
    InputStream editor = editing(Path.of(args[0], "models", "rehearsal.sql"));
    Main.run(List.of("lsp"), new Console(editor, silent, silent, console.environment(), false));
    for (String jinja : INLINE) {
      Main.run(List.of("compile", "--dialect", "postgres", "--inline", jinja), console);
    }
    System.exit(0);
  }

  /** What an editor sends to open a new model, preview it and ask about it. */
  private static InputStream editing(Path model) throws IOException {
    try (InputStream messages =
        requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.jsonl"))) {
      String session =
          new String(messages.readAllBytes(), UTF_8)
              .replace("MODEL", model.toUri().toASCIIString())
              .lines()
              .map(message -> "Content-Length: " + message.length() + "\r\n\r\n" + message)
              .collect(Collectors.joining());
      return new ByteArrayInputStream(session.getBytes(UTF_8));
    }
  }
}
