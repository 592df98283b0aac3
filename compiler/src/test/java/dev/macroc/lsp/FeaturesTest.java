package dev.macroc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DeclarationParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.Test;

/** In each text, § is the cursor. */
class FeaturesTest extends WithShop {
  @Test
  void diagnosticsLieOnWhatIsWrong() throws InterruptedException {
    editor.type(REPORT, "select '🙂',\r\n'🙂', amuont from {{ ref('orders') }}");
    assertThat(editor.diagnostics(REPORT)).containsExactly("unknown-column amuont");
    editor.type(REPORT, "select '🙂' from {{ ref('odrers') }}");
    assertThat(editor.diagnostics(REPORT)).containsExactly("unknown-ref ref('odrers')");
    editor.type(REPORT, "select 1");
    assertThat(editor.diagnostics(REPORT)).isEmpty();
  }

  @Test
  void aFaultInAMacroShowsThereAndAtTheCall() throws InterruptedException {
    editor.type(REPORT, "select {{ cents('amount') }} from {{ ref('orders') }}");
    editor.type(MACROS, MONEY.replace("/ 100", "/ nope"));
    assertThat(editor.diagnostics(MACROS)).containsExactly("unknown-column nope");
    assertThat(editor.diagnostics(REPORT)).containsExactly("unknown-column cents('amount')");
  }

  @Test
  void yamlHasDiagnosticsOfItsOwn() throws InterruptedException {
    editor.type("models/more.yml", "models:\n  - name: nothing\n");
    assertThat(editor.diagnostics("models/more.yml"))
        .containsExactly("unmatched-properties nothing");
  }

  @Test
  void definitions() {
    assertThat(definition("{{ ce§nts('a') }}")).containsExactly("money.sql default__cents");
    assertThat(definition("{% if %} {{ shop.div§ided(")).containsExactly("money.sql divided");
    assertThat(definition("{{ dbt.date§add('day', 1, 'a') }}"))
        .singleElement()
        .asString()
        .endsWith(" duckdb__dateadd");
    assertThat(definition("🙂 {{ ref('ord§ers') }}")).containsExactly("orders.sql");
    assertThat(definition("{{ source('raw', 'peo§ple') }}")).containsExactly("schema.yml people");
    assertThat(definition("{{ var('da§ys', 'x') }}")).containsExactly("dbt_project.yml days");
    assertThat(definition("{{ var('reg§ion') }}")).containsExactly("dbt_project.yml region");
    assertThat(definition("{{ config(post_hook=\"{{ div§ided(1) }}\") }}"))
        .containsExactly("money.sql divided");
    assertThat(definition("{# {{ ce§nts(1) }} #}")).isEmpty();
    assertThat(definition("select ce§nts(1)")).isEmpty();
    assertThat(definition("{{ 'a' | rep§lace('a', 'b') }}")).isEmpty();
  }

  @Test
  void theDeclarationIsTheMacroThatDispatches() {
    Position cursor = editor.type(REPORT, "{{ ce§nts('a') }}");
    assertThat(
            described(
                text()
                    .declaration(new DeclarationParams(editor.id(REPORT), cursor))
                    .join()
                    .getLeft()))
        .containsExactly("money.sql cents");
  }

  @Test
  void references() {
    assertThat(references(MACROS, MONEY.replace("snowflake__", "snow§flake__")))
        .containsExactly("report.sql cents", "money.sql adapter.dispatch('cents', 'shop'");
    assertThat(references(MACROS, MONEY.replace("macro divided", "macro div§ided")))
        .containsExactly("money.sql divided");
    assertThat(references("models/orders.sql", "sel§ect {{ var('days') }}"))
        .containsExactly("report.sql ref('orders'");
    assertThat(references("dbt_project.yml", "name: shop\nvars: {da§ys: 1}"))
        .containsExactly("orders.sql var('days'");
    assertThat(references(REPORT, "{{ source('raw', 'peo§ple') }} {{ source('other', 'people') }}"))
        .containsExactly("report.sql source('raw', 'people'");
  }

  @Test
  void hoverShowsWhatThisVeryCallExpandsTo() {
    assertThat(hover(REPORT, "select {{ cents('a') }}, {{ ce§nts(cents('b')) }}"))
        .isEqualTo(
            """
            ```jinja
            cents(column, scale=2)
            ```

            Cents as dollars.

            - `column` What to divide.

            On duckdb it runs `default__cents`.

            This call expands to:

            ```sql
            b / 100 / 100
            ```""");
  }

  @Test
  void hoverInAMacroGoesThroughAModel() {
    assertThat(hover(MACROS, MONEY.replace("{{ divided", "{{ div§ided")))
        .contains("Divides by a hundred.", "In `report`, this call expands to", "amount / 100");
  }

  @Test
  void hoverOnRefsAndVars() {
    assertThat(hover(REPORT, "{{ ref('ord§ers') }}"))
        .contains("view model", "\"orders\"", "One row for each order.");
    assertThat(hover(REPORT, "{{ var('reg§ion') }}")).contains("'north'");
  }

  @Test
  void completesNamesInJinja() {
    assertThat(completions("select {{ ce§"))
        .contains("cents", "ref", "dbt_utils")
        .doesNotContain("default__cents");
    assertThat(completions("{{ dbt_utils.§ }}")).contains("star").doesNotContain("cents");
    assertThat(completions("{{ ref('§")).containsExactly("orders", "report");
    assertThat(completions("{{ source(\"§\") }}")).containsExactly("raw");
    assertThat(completions("{{ source('raw', 'p§")).containsExactly("people");
    assertThat(completions("{{ var('§') }}")).containsExactly("days", "region");
  }

  @Test
  void completesTheColumnsInSight() {
    String both =
        " from {{ ref('orders') }} o left join {{ source('raw', 'people') }} as p on true";
    assertThat(completions("select o.§" + both)).containsExactly("id", "amount");
    assertThat(completions("select 1" + both + " where p.b§")).containsExactly("id", "born");
    assertThat(completions("select §" + both)).containsExactly("id", "amount", "born");
    String cte = "with c as (select amount as total%s from {{ ref('orders') }}) select %s from c";
    assertThat(completions(cte.formatted("", "§"))).containsExactly("total");
    assertThat(completions(cte.formatted(", §", "1"))).containsExactly("id", "amount");
  }

  private TextDocumentService text() {
    return editor.server.getTextDocumentService();
  }

  private List<String> definition(String model) {
    return described(
        text()
            .definition(new DefinitionParams(editor.id(REPORT), editor.type(REPORT, model)))
            .join()
            .getLeft());
  }

  private List<String> references(String path, String text) {
    return described(
        text()
            .references(
                new ReferenceParams(
                    editor.id(path), editor.type(path, text), new ReferenceContext(false)))
            .join());
  }

  private String hover(String path, String text) {
    return text()
        .hover(new HoverParams(editor.id(path), editor.type(path, text)))
        .join()
        .getContents()
        .getRight()
        .getValue();
  }

  private List<String> completions(String model) {
    return text()
        .completion(new CompletionParams(editor.id(REPORT), editor.type(REPORT, model)))
        .join()
        .getLeft()
        .stream()
        .map(CompletionItem::getLabel)
        .distinct()
        .toList();
  }

  private List<String> described(List<? extends Location> locations) {
    return locations.stream().map(editor::describe).toList();
  }
}
