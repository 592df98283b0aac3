package dev.macroc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.macroc.jinja.Template;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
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
          "compile --inline {{1}}",
          "ls",
          "check",
          "check --dialect postgres,snowflake --format json",
          "plan --scenario incremental",
          "simulate macro_tests/history.yml",
          "test --update",
          "test");

  /** What real projects have and the rehearsed one does not. */
  private static final Map<String, String> FILES =
      Map.of(
          "models/values.sql",
          """
          {{ config(materialized='ephemeral', tags=['x'], post_hook='select {{ this }}') }}
          {% set day = modules.datetime.datetime.now() - modules.datetime.timedelta(days=-var('n', 1)) %}
          -- {{ day.strftime('%Y-%m-%d') }} {{ run_started_at.astimezone(modules.pytz.timezone('UTC')) }}
          -- {{ modules.re.sub('a', 'b', 'a') }} {{ fromjson(tojson({'a': [1.5]})) }} {{ '{}'.format(1) }}
          -- {{ graph.get('nodes', {}).values() | selectattr('name') | map(attribute='name') | unique | sort | join }}
          -- {{ '%s' | format('a') | replace('a', 'b') | trim | indent(2) | int }} {{ exceptions.warn('') }}
          select 1 as id
          """,
          "models/asking.sql",
          """
          {{ dbt_utils.date_spine('day', "cast('2024-01-01' as date)", 'current_date') }}
          -- {{ get_columns_in_query("select coalesce(1 + 2.5, 0) as a, upper(max('b')) as b") if execute }}
          -- {{ ref('values') }} {% for key, value in var('pairs').items() %}{{ key }}{% endfor %}
          """,
          "models/described.md",
          "{% docs id %}The key.{% enddocs %}",
          "models/described.yml",
          """
          models:
            - name: values
              columns:
                - name: id
                  description: "{{ doc('id') }}"
                  meta: {owner: me}
                  data_tests:
                  - unique
                  - accepted_values: {arguments: {values: [1]}, config: {severity: warn}}
                  - relationships: {arguments: {to: "ref('values')", field: id}}
          exposures:
            - {name: report, type: dashboard, owner: {name: me}, depends_on: ["ref('asking')"]}
          """,
          "snapshots/block.sql",
          """
          {% snapshot kept %}
          {{ config(unique_key='id', strategy='check', check_cols='all') }}
          select * from {{ ref('values') }}
          {% endsnapshot %}
          """);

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
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      Files.writeString(Path.of(args[0], file.getKey()), file.getValue());
    }
    String vars = "--vars={pairs: {a: 1}}";
    Main.run(List.of("compile", "-s", "+asking", vars), console);
    Main.run(List.of("check", "--dialect", "postgres,bigquery", vars), console);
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
