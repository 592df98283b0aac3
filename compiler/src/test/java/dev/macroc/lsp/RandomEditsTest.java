package dev.macroc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.NodeResult;
import dev.macroc.TestProject;
import dev.macroc.compile.select.Selection;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * After each random edit, every model's preview is what a fresh compile of the same texts gives.
 * The properties {@code edits} and {@code seed} make for a longer run or another.
 */
class RandomEditsTest {
  private static final int EDITS = Integer.getInteger("edits", 150);
  private static final int MODELS = 6;
  private static final List<String> FILES =
      List.of(
          "macros/outer.sql",
          "macros/inner.sql",
          "macros/settings.sql",
          "macros/naming.sql",
          "models/schema.yml",
          "snapshots/history.sql",
          "dbt_project.yml");

  private final Random random = new Random(Long.getLong("seed", 1));
  private int compared;
  private int failing;

  @Test
  void previewsEqualAFreshCompile(@TempDir Path scratch) throws IOException {
    TestProject project = new TestProject(scratch.resolve("edited"));
    FILES.forEach(path -> project.write(path, textOf(path)));
    IntStream.range(0, MODELS)
        .mapToObj(n -> "models/m" + n + ".sql")
        .forEach(path -> project.write(path, textOf(path)));
    try (TestEditor editor = new TestEditor(project)) {
      for (int step = 0; step < EDITS; step++) {
        edit(editor);
        compare(editor, new TestProject(scratch.resolve("fresh" + step)), step);
      }
    }
    // A run in which nothing compiles, or nothing fails, would show little.
    assertThat(failing).isBetween(compared / 20, compared * 2 / 3);
  }

  private void edit(TestEditor editor) throws IOException {
    int model = random.nextInt(MODELS);
    String path = random.nextBoolean() ? pick(FILES) : placeOf(editor, model);
    Path file = editor.project.root().resolve(path);
    int action = random.nextInt(20);
    if (action < 12) {
      editor.type(path, textOf(path));
    } else if (action < 13) {
      String text = textOf(path);
      editor.type(path, text.substring(0, random.nextInt(text.length())));
    } else if (action < 18 || path.equals("dbt_project.yml") || !Files.exists(file)) {
      editor.discard(path);
      editor.project.write(path, textOf(path));
      changedOnDisk(editor, path);
    } else if (action < 19 && path.startsWith("models/") && path.endsWith(".sql")) {
      String moved = (path.contains("marts/") ? "models/m" : "models/marts/m") + model + ".sql";
      editor.discard(path);
      editor.project.write(moved, Files.readString(file));
      Files.delete(file);
      changedOnDisk(editor, path);
      changedOnDisk(editor, moved);
    } else {
      editor.discard(path);
      Files.delete(file);
      changedOnDisk(editor, path);
    }
  }

  private static String placeOf(TestEditor editor, int model) {
    String moved = "models/marts/m" + model + ".sql";
    return Files.exists(editor.project.root().resolve(moved)) ? moved : "models/m" + model + ".sql";
  }

  /** The server's own watcher would notice too, but at a moment that a test cannot know. */
  private static void changedOnDisk(TestEditor editor, String path) {
    FileEvent event = new FileEvent(editor.id(path).getUri(), FileChangeType.Changed);
    editor
        .server
        .getWorkspaceService()
        .didChangeWatchedFiles(new DidChangeWatchedFilesParams(List.of(event)));
  }

  private void compare(TestEditor editor, TestProject fresh, int step) {
    Map<String, String> texts = new TreeMap<>(editor.project.files(""));
    texts.putAll(editor.buffers);
    texts.forEach(fresh::write);
    Dialect dialect = pick(List.of(Dialect.DUCKDB, Dialect.DUCKDB, Dialect.SNOWFLAKE));
    Scenario scenario = pick(List.of(Scenario.values()));
    Map<String, String> expected = compiled(fresh, dialect, scenario);
    for (String path : texts.keySet()) {
      if (path.matches("(models|snapshots)/.*\\.sql")) {
        Preview preview = editor.preview(path, dialect.id(), scenario.toString(), null);
        assertThat(preview.stale() ? null : preview.sql())
            .as("%s after edit %d, in %s", path, step, texts)
            .isEqualTo(expected.get(path));
        compared++;
        failing += preview.stale() ? 1 : 0;
      }
    }
  }

  private static Map<String, String> compiled(
      TestProject project, Dialect dialect, Scenario scenario) {
    Map<String, String> sql = new HashMap<>();
    try {
      for (NodeResult node :
          project
              .options()
              .dialect(dialect)
              .scenario(scenario)
              .open()
              .compile(Selection.ALL)
              .nodes()) {
        if (node.sql() != null) {
          sql.put(node.path(), node.sql());
        }
      }
      return sql;
    } catch (Fault unreadable) {
      return Map.of();
    }
  }

  private String textOf(String path) {
    int n = random.nextInt(100);
    return switch (path) {
      case "dbt_project.yml" ->
          "name: shop\nvars: {days: %d}\nmodels: {shop: {marts: {+schema: s%d}}}".formatted(n, n);
      case "macros/outer.sql" ->
          "{% macro outer(x) %}{{ adapter.dispatch('inner')(x) }} + "
              + n
              + "{% endmacro %}"
              + (n % 3 == 0 ? "{% macro snowflake__inner(x) %}-{{ x }}{% endmacro %}" : "");
      case "macros/inner.sql" ->
          "{% macro default__inner(x) %}{{ x }} * "
              + n
              + "{% endmacro %}"
              + (n % 3 == 0 ? "{% macro override() %}" + n + "{% endmacro %}" : "")
              + (n % 20 == 0 ? "{% macro parent() %}{% endmacro %}" : "");
      case "macros/settings.sql" ->
          "{% macro settings() %}{{ config(schema='c"
              + n
              + "') }}{% endmacro %}"
              + "{% macro parent() %}{{ ref('m"
              + n % 2
              + "') }}{% endmacro %}";
      case "macros/naming.sql" ->
          "{% macro generate_schema_name(custom, node) %}{{ custom or 'd' }}_"
              + n
              + "{% endmacro %}";
      case "models/schema.yml" ->
          "sources: [{name: raw, schema: r%d, tables: [{name: t, columns: [{name: c%d, data_type: int}]}]}]\nmodels: [{name: m%d, config: {alias: a%d}}]"
              .formatted(n, n, n % MODELS, n);
      case "snapshots/history.sql" ->
          "{% snapshot history %}{{ config(unique_key='id', strategy='check', check_cols='all') }}"
              + "select "
              + n
              + " from {{ ref('m1') }}{% endsnapshot %}";
      default -> model(path.charAt(path.length() - 5) - '0', n);
    };
  }

  /** A model mostly reads an earlier one, and now and then a later one, which may close a cycle. */
  private String model(int number, int n) {
    String ref = "ref('m" + random.nextInt(n < 4 ? MODELS : Math.max(1, number)) + "')";
    String input = number == 0 && n >= 4 ? "source('raw', 't')" : ref;
    String config =
        pick(
            List.of(
                "",
                "{{ settings() }}",
                "{{ config(materialized='ephemeral') }}",
                "{{ config(materialized='incremental', alias='i" + number + "_" + n + "') }}",
                "{{ config(alias='o"
                    + number
                    + "_' ~ (override() if override is defined else 0)) }}"));
    String column =
        pick(
            List.of(
                "{{ outer(1) }}",
                "{{ var('days') }}",
                "{{ is_incremental() }}",
                "'{{ adapter.get_columns_in_relation("
                    + input
                    + ") | map(attribute='name') | join }}'",
                number > 1 ? "(select 1 from {{ parent() }})" : "0"));
    return n % 10 == 9
        ? "select " + n + " as plain"
        : config + "select " + column + " as c" + n + " from {{ " + input + " }}";
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
