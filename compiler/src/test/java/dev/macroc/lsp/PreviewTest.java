package dev.macroc.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.junit.jupiter.api.Test;

class PreviewTest extends WithShop {
  private static final String ENDLESS =
      "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}";

  @Test
  void followsUnsavedEditsThreeCallsDownAndWritesNothing() {
    Map<String, String> before = editor.project.files("");
    assertThat(editor.preview(REPORT).sql()).startsWith("select amount / 100 as price");
    editor.type(MACROS, MONEY.replace("/ 100", "/ 7"));
    assertThat(editor.preview(REPORT).sql()).startsWith("select amount / 7 as price");
    editor.discard(MACROS);
    assertThat(editor.preview(REPORT).sql()).startsWith("select amount / 100 as price");
    assertThat(editor.project.files("")).isEqualTo(before);
  }

  @Test
  void takesADialectAndAScenario() {
    editor.type(
        REPORT, "{{ config(materialized='incremental') }}{{ cents(1) }} {{ is_incremental() }}");
    assertThat(editor.preview(REPORT, "snowflake", "incremental", null).sql())
        .isEqualTo("div0(1, 100) True");
    assertThat(editor.preview(REPORT, null, "full-refresh", null).sql()).isEqualTo("1 / 100 False");
    assertThatThrownBy(() -> editor.preview(REPORT, "oracle", null, null))
        .hasMessageContaining("dialect is one of [duckdb,");
  }

  @Test
  void aPlanIsWhatThePlanCommandPrints() {
    Preview plan = editor.preview(REPORT, "postgres", null, "plan");
    assertThat("-- model.shop.report\n" + plan.sql())
        .isEqualTo(editor.project.run("plan", "-s", "report", "--dialect", "postgres").out());
    assertThat(mappings(plan))
        .contains(
            "amount / 100 <- money.sql {{ column }} / 100 <- money.sql divided(column) <- money.sql adapter.dispatch('cents', 'shop')(column) <- report.sql cents('amount')");
  }

  @Test
  void mapsEachLineToItsSourceAcrossEmojiAndLineEnds() {
    editor.type(REPORT, "\uFEFFselect '🙂', {{ divided('a') }},\r\n  '🙂' as b\r\n");
    assertThat(mappings(editor.preview(REPORT)))
        .containsExactly(
            "select '🙂', <- report.sql select '🙂',",
            "a / 100 <- money.sql {{ column }} / 100 <- report.sql divided('a')",
            ", <- report.sql ,",
            "'🙂' as b <- report.sql '🙂' as b");
  }

  @Test
  void appliesRangedChangesInUtf16Units() {
    editor.type(REPORT, "select '🙂', 1\r\nfrom t");
    editor.change(
        REPORT,
        new TextDocumentContentChangeEvent(
            new Range(new Position(0, 13), new Position(0, 99)), "2"),
        new TextDocumentContentChangeEvent(new Range(new Position(1, 5), new Position(7, 0)), "u"));
    assertThat(editor.preview(REPORT).sql()).isEqualTo("select '🙂', 2\r\nfrom u");
  }

  @Test
  void keepsTheLastGoodSqlThroughEveryHalfTypedTag() {
    String whole = "select {% if true %}{{ cents('a') }}{% endif %}{# c #}";
    String good = "";
    for (int typed = 1; typed <= whole.length(); typed++) {
      editor.type(REPORT, whole.substring(0, typed));
      Preview preview = editor.preview(REPORT);
      if (preview.stale()) {
        assertThat(preview.sql()).isEqualTo(good);
        assertThat(preview.diagnostics()).isNotEmpty();
      }
      good = preview.sql();
    }
    assertThat(good).isEqualTo("select a / 100");
  }

  @Test
  void anEditOvertakesAnEndlessLoop() {
    editor.preview(REPORT);
    for (String loop : List.of(ENDLESS, "{% if execute %}" + ENDLESS + "{% endif %}")) {
      editor.type(MACROS, MONEY.replace("/ 100", loop));
      CompletableFuture<Preview> waiting =
          editor.server.preview(new PreviewParams(editor.id(REPORT), null, null, null));
      assertThatThrownBy(() -> waiting.get(200, TimeUnit.MILLISECONDS))
          .isInstanceOf(TimeoutException.class);
      editor.type(MACROS, MONEY);
      assertThat(waiting.join().stale()).isFalse();
      assertThat(waiting.join().sql()).startsWith("select amount / 100");
    }
  }

  @Test
  void survivesABrokenProjectFile() {
    String good = editor.preview(REPORT).sql();
    editor.type("dbt_project.yml", "name: [shop");
    assertThat(editor.preview(REPORT)).returns(true, Preview::stale).returns(good, Preview::sql);
    editor.discard("dbt_project.yml");
    assertThat(editor.preview(REPORT).stale()).isFalse();
  }

  @Test
  void aMacroFileShowsAModelThatCallsItOrElseItsTests() {
    assertThat(editor.preview(MACROS).subjects()).containsExactly("model.shop.report");
    editor.type(
        "macro_tests/money.yml",
        """
        macro_tests:
          - {name: of_a, macro: cents, args: [a]}
          - {name: of_b, render: "{{ divided('b') }}"}
          - {name: refused, macro: cents, args: [1, 2, 3], expect: {error: argument}}
          - {name: unrelated, render: "1"}
        """);
    assertThat(editor.preview(MACROS).sql()).isEqualTo("-- of_a\na / 100\n\n-- of_b\nb / 100");
  }

  @Test
  void aMacroThatOnlyDbtCallsShowsAnyModel() {
    editor.type(
        "macros/naming.sql", "{% macro generate_schema_name(name, node) %}mine{% endmacro %}");
    assertThat(editor.preview("macros/naming.sql", null, null, "plan").sql())
        .contains("\"mine\".\"orders");
  }

  @Test
  void saysWhyAFileHasNoPreview() {
    editor.type("macros/idle.sql", "{% macro idle() %}1{% endmacro %}");
    assertThat(editor.preview("macros/idle.sql").diagnostics().get(0).getMessage())
        .contains("no node or macro test calls");
    assertThat(editor.preview("models/schema.yml").diagnostics().get(0).getMessage())
        .contains("this file has no model");
  }

  @Test
  void noticesANewPackageOnDisk() throws InterruptedException {
    editor.type(REPORT, "select {{ tools.one() }}");
    assertThat(editor.preview(REPORT).stale()).isTrue();
    editor.project.write("dbt_packages/tools/macros/one.sql", "{% macro one() %}1{% endmacro %}");
    editor.project.write("dbt_packages/tools/dbt_project.yml", "name: tools");
    do {
      editor.filesChanged.acquire();
    } while (editor.preview(REPORT).stale());
    assertThat(editor.preview(REPORT).sql()).isEqualTo("select 1");
  }

  @Test
  void theCodeActionGivesAFileThatFollowsEdits() throws IOException {
    editor.type(REPORT, "select 1");
    Range start = new Range(new Position(0, 0), new Position(0, 0));
    Command command =
        editor
            .server
            .getTextDocumentService()
            .codeAction(
                new CodeActionParams(editor.id(REPORT), start, new CodeActionContext(List.of())))
            .join()
            .get(0)
            .getRight()
            .getCommand();
    Object uri =
        editor
            .server
            .getWorkspaceService()
            .executeCommand(new ExecuteCommandParams(command.getCommand(), command.getArguments()))
            .join();
    Path file = Path.of(URI.create(uri.toString()));
    assertThat(file.startsWith(editor.project.root())).isFalse();
    assertThat(Files.readString(file)).isEqualTo("select 1\n");
    editor.type(REPORT, "select {{");
    editor.preview(REPORT);
    assertThat(Files.readString(file)).startsWith("-- STALE\n").endsWith("select 1\n");
  }

  private List<String> mappings(Preview preview) {
    return preview.mappings().stream()
        .map(
            mapping ->
                Stream.concat(Stream.of(mapping.source()), mapping.callers().stream())
                    .map(editor::describe)
                    .collect(
                        Collectors.joining(
                            " <- ",
                            TestEditor.marked(preview.sql(), mapping.range()) + " <- ",
                            "")))
        .toList();
  }
}
