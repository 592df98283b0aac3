package dev.macroc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.macroc.compile.select.Selection;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.Lexeme;
import dev.macroc.warehouse.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds plans to what dbt sent. {@code tools/reference.py rerecord-plans} records it again. */
class MaterializationsTest {
  private static final Path PLANS = Path.of("src/test/resources/plans");
  private static final Instant NOW = Instant.parse("2026-01-15T12:00:00Z");
  private static final Set<String> READ_ONLY = Set.of("select", "begin", "commit");
  private static final String FAILS = "fails";

  @TestFactory
  List<DynamicNode> plansAreTokenEqualToWhatDbtSends() throws IOException {
    List<DynamicNode> runs = new ArrayList<>();
    for (Dialect dialect : Dialect.values()) {
      String recording = Files.readString(PLANS.resolve("expected/" + dialect + ".sql"));
      for (Scenario scenario : Scenario.values()) {
        Map<String, String> sent = sentIn(scenario, recording);
        runs.add(dynamicContainer(dialect + " " + scenario, compare(dialect, scenario, sent)));
      }
    }
    return runs;
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/plans/refusals.csv", delimiter = '|')
  void aConfigThatCannotBeHonouredFailsItsNode(
      String dialect, String config, String error, @TempDir Path project) throws IOException {
    Path models = Files.createDirectory(project.resolve("models"));
    Files.writeString(
        models.resolve("model.yml"),
        """
        models:
          - name: model
            columns: [{name: name, data_type: date}, {name: gone, data_type: int}]
        """);

    Scenario scenario =
        config.contains("'incremental'") ? Scenario.INCREMENTAL : Scenario.FIRST_RUN;

    Result plan = planModel(project, dialect, config, scenario);

    assertThat(errors(plan, plan.node("model"))).contains(error);
    assertThat(plan.node("model").statements()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          duckdb    | view  | incremental | create table, alter view, alter table, drop view
          postgres  | table | view        | create view, alter table, alter table, drop table
          snowflake | view  | table       | drop view, create or
          snowflake | view  | incremental | drop view, create or, drop view
          bigquery  | view  | table       | -- API:, create or
          spark     | table | view        | drop table, create or
          """)
  void aRelationOfAnotherTypeMakesWay(
      String dialect, String existing, String wanted, String openings, @TempDir Path project)
      throws IOException {
    Files.writeString(
        project.resolve("macroc.yml"),
        "fixtures: [{input: \"ref('model')\", columns: [id], type: " + existing + "}]");

    Result plan =
        planModel(project, dialect, "materialized='" + wanted + "'", Scenario.INCREMENTAL);

    assertThat(plan.node("model").statements())
        .map(sql -> Stream.of(sql.split("\\s+", 3)).limit(2).collect(joining(" ")))
        .containsExactly(openings.split(", ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type: duckdb, path: a.duckdb, attach: [{path: b.duckdb}]",
        "type: snowflake, database: d, schema: s, warehouse: \"{{ env_var('UNSET') }}\"",
        "type: redshift, dbname: d, schema: s, query_group: \"{{ env_var('UNSET') }}\""
      })
  void aPlanReadsNoProfileSettingThatItCanDoWithout(String output, @TempDir Path project)
      throws IOException {
    Files.writeString(
        project.resolve("profiles.yml"), "default: {outputs: {default: {" + output + "}}}");
    String dialect = output.substring("type: ".length(), output.indexOf(','));

    Result plan = planModel(project, dialect, "materialized='table'", Scenario.FIRST_RUN);

    assertThat(plan.diagnostics()).isEmpty();
    assertThat(plan.node("model").statements()).first().asString().doesNotContain("analytics");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgres | postgres__make_relation_with_suffix(base_relation, suffix, dstring) | table
          redshift | postgres__make_relation_with_suffix(base_relation, suffix, dstring) | table
          bigquery | bigquery__make_relation_with_suffix(base_relation, suffix, dstring) | incremental
          duckdb   | default__make_temp_relation(base_relation, suffix)                  | view
          """)
  void anOverrideNamesTheWorkingRelations(
      String dialect, String signature, String materialization, @TempDir Path project)
      throws IOException {
    override(
        project,
        signature,
        "{{ return(base_relation.incorporate(path={'identifier': 'own' ~ suffix})) }}");

    Result plan =
        planModel(
            project,
            dialect,
            "materialized='" + materialization + "', on_schema_change='fail'",
            Scenario.INCREMENTAL);

    assertThat(plan.node("model").statements()).first().asString().contains("own__dbt_tmp");
  }

  @ParameterizedTest
  @CsvSource({
    "duckdb,   duckdb_escape_comment,   2",
    "postgres, postgres_escape_comment, 2",
    "redshift, postgres_escape_comment, 1",
    "redshift, escape_comment,          1"
  })
  void anOverrideQuotesTheComments(
      String dialect, String macro, int comments, @TempDir Path project) throws IOException {
    override(project, macro + "(comment)", "'own'");
    Files.writeString(
        Files.createDirectory(project.resolve("models")).resolve("model.yml"),
        "models: [{name: model, description: A, columns: [{name: id, description: B}]}]");

    Result plan =
        planModel(
            project,
            dialect,
            "persist_docs={'relation': true, 'columns': true}",
            Scenario.FIRST_RUN);

    assertThat(plan.node("model").statements())
        .filteredOn(sql -> sql.endsWith(" is 'own'"))
        .hasSize(comments);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          duckdb    | create_table_options   | materialized='table'
          duckdb    | merge_clause_defaults  | materialized='incremental', incremental_strategy='merge'
          redshift  | _update_predicates     | materialized='incremental'
          snowflake | get_replace_sql        | materialized='dynamic_table', target_lag='1 hour', snowflake_warehouse='w'
          bigquery  | bq_copy_partitions     | materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'day', 'copy_partitions': true}
          """)
  void anOverrideThatWouldBePassedOverFailsOnlyTheNodesThatDbtCallsItFor(
      String dialect, String macro, String config, @TempDir Path project) throws IOException {
    override(project, macro + "()", "");

    Result refused = planModel(project, dialect, config, Scenario.FIRST_RUN);
    Result view = planModel(project, dialect, "materialized='view'", Scenario.FIRST_RUN);

    assertThat(errors(refused, refused.node("model")))
        .contains("with an override of '" + macro + "'");
    assertThat(view.diagnostics()).isEmpty();
  }

  private static void override(Path project, String signature, String body) throws IOException {
    Files.writeString(
        Files.createDirectory(project.resolve("macros")).resolve("override.sql"),
        "{% macro " + signature + " %}" + body + "{% endmacro %}");
  }

  private static Result planModel(Path project, String dialect, String config, Scenario scenario)
      throws IOException {
    Files.writeString(project.resolve("dbt_project.yml"), "name: one");
    Files.writeString(
        Files.createDirectories(project.resolve("models")).resolve("model.sql"),
        "{{ config(" + config + ") }} select 1 as id, cast('a' as {{ type_string() }}) as name");
    return Macroc.project(project)
        .dialect(Dialect.named(dialect).orElseThrow())
        .scenario(scenario)
        .open()
        .plan(Selection.ALL);
  }

  private static Stream<DynamicNode> compare(
      Dialect dialect, Scenario scenario, Map<String, String> sent) {
    Result plan =
        Macroc.project(PLANS.resolve("project"))
            .target(dialect.id())
            .scenario(scenario)
            .now(NOW)
            .open()
            .plan(Selection.ALL);
    return sent.keySet().stream()
        .map(
            name ->
                dynamicTest(
                    name,
                    () -> {
                      NodeResult node = plan.node(name);
                      String ours = node.failed() ? FAILS : String.join("\n;", node.statements());
                      assertThat(writes(ours, dialect))
                          .as("%s on %s, %s %s", name, dialect, scenario, errors(plan, node))
                          .isEqualTo(writes(sent.get(name), dialect));
                    }));
  }

  /** Each node's script. A section of the recording is headed {@code -- NODE: SCENARIO...}. */
  private static Map<String, String> sentIn(Scenario scenario, String recording) {
    Map<String, String> scripts = new TreeMap<>();
    for (String section : recording.substring("-- ".length()).split("\n-- ", -1)) {
      String[] parts = section.split(": |\n", 3);
      if (parts[1].contains(scenario.toString()) && !parts[2].isBlank()) {
        scripts.put(parts[0], parts[2]);
      }
    }
    return scripts;
  }

  /** The statements that change something, as tokens, with the names that dbt makes up alike. */
  private static List<String> writes(String script, Dialect dialect) {
    String stable =
        (script + "\n;")
            .replaceAll("__dbt_tmp_\\d+", "__dbt_tmp")
            .replaceAll("\"[0-9a-f]{32}\"", "\"index\"");
    List<String> statements = new ArrayList<>();
    List<String> tokens = new ArrayList<>();
    for (Lexeme token : Lexeme.scan(stable, dialect)) {
      String text = spelling(token, stable);
      if (!text.equals(";")) {
        tokens.add(text);
      } else if (!tokens.isEmpty()) {
        if (!READ_ONLY.contains(tokens.get(0))) {
          statements.add(String.join(" ", tokens));
        }
        tokens.clear();
      }
    }
    return statements;
  }

  private static String spelling(Lexeme token, String script) {
    return token.kind() == Lexeme.Kind.WORD
        ? token.value()
        : script.substring(token.start(), token.end());
  }

  private static String errors(Result plan, NodeResult node) {
    return plan.diagnostics().stream()
        .filter(each -> node.failed() && each.isError() && each.toString().contains(node.path()))
        .map(Diagnostic::message)
        .collect(joining("; "));
  }
}
