package dev.macroc;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.macroc.compile.select.Selection;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The public API, and what it does to the disk. */
class MacrocTest {
  private static final String SHOP =
      """
      === models/orders.sql
      select {{ var('n', 1) }} as id
      === models/big_orders.sql
      select * from {{ ref('orders') }}
      === models/props.yml
      models:
        - name: orders
          columns: [{name: id, data_tests: [unique]}]
      """;

  @TempDir Path scratch;
  @TempDir Path elsewhere;

  @Test
  void compilesInMemory() {
    TestProject project = TestProject.of(SHOP, scratch);

    Result result =
        project
            .options()
            .dialect(Dialect.BIGQUERY)
            .vars("{n: 7}")
            .open()
            .compile(Selection.of("orders+").excluding("test_type:data"));

    assertThat(result.nodes())
        .extracting(NodeResult::sql)
        .containsExactly("select 7 as id", "select * from `analytics`.`dev`.`orders`");
    assertThat(scratch.resolve("target")).doesNotExist();
  }

  @Test
  void writesAManifestWithNodesAndEdges() throws IOException {
    TestProject.of(SHOP, scratch).options().open().write(Selection.ALL);

    JsonNode manifest =
        new ObjectMapper().readTree(scratch.resolve("target/manifest.json").toFile());
    assertThat(manifest.at("/nodes/model.shop.orders/compiled_code").asText())
        .isEqualTo("select 1 as id");
    assertThat(manifest.at("/child_map/model.shop.orders").toString())
        .isEqualTo("[\"model.shop.big_orders\",\"test.shop.unique_orders_id.1360ecc70e\"]");
  }

  @Test
  void aNodeThatFailsLeavesNoStaleFile() {
    TestProject project = TestProject.of(SHOP, scratch);
    project.options().open().write(Selection.ALL);
    project
        .write("models/big_orders.sql", "{{ ref('nope') }}")
        .write("models/props.yml", "models: [{name: other");

    Result result = project.options().open().write(Selection.ALL);

    assertThat(result.succeeded()).isFalse();
    assertThat(project.files("target/compiled").keySet()).containsExactly("shop/models/orders.sql");
  }

  @Test
  void aLinkInTheTargetFolderIsNotFollowed() throws IOException {
    TestProject project = TestProject.of(SHOP, scratch);
    Files.createDirectories(scratch.resolve("target/compiled"));
    Files.createSymbolicLink(scratch.resolve("target/compiled/shop"), elsewhere);

    Result result = project.options().open().write(Selection.ALL);

    assertThat(result.diagnostics()).extracting(Diagnostic::code).containsOnly("unsafe-path");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @Test
  void aModelIsNotReadThroughALinkToAnotherKindOfFile() throws IOException {
    TestProject project = TestProject.of(SHOP, scratch);
    Files.createSymbolicLink(
        scratch.resolve("models/leak.sql"), Files.writeString(elsewhere.resolve("key"), "secret"));
    Files.createSymbolicLink(
        scratch.resolve("models/shared.sql"),
        Files.writeString(elsewhere.resolve("a.sql"), "select 2"));

    Result result = project.options().open().compile(Selection.ALL);

    assertThat(result.node("shared").sql()).isEqualTo("select 2");
    assertThat(result.diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("cannot read models/leak.sql: it is a link to another kind of file");
  }

  @Test
  void whatOneNodeChangesNoOtherSees() {
    String model =
        "{% do var('list').append(1) %}{% if execute %}{% do graph.nodes.clear() %}{% endif %}{{ var('list') }}";
    TestProject project =
        TestProject.of("", scratch)
            .write("models/a.sql", model)
            .write("models/b.sql", model)
            .write("models/c.sql", "{{ (graph.nodes or []) | length }}");

    Result result = project.options().vars("{list: [0]}").threads(1).open().compile(Selection.ALL);

    assertThat(result.nodes()).extracting(NodeResult::sql).containsExactly("[0, 1]", "[0, 1]", "3");
  }

  @Test
  void aChainOfAThousandEphemeralModelsCompiles() {
    TestProject project = TestProject.of("", scratch).write("models/m0.sql", "select 1");
    for (int i = 1; i <= 1000; i++) {
      project.write(
          "models/m" + i + ".sql",
          "{{ config(materialized='ephemeral') }}select * from {{ ref('m" + (i - 1) + "') }}");
    }

    Result result = project.options().open().compileInline("select * from {{ ref('m1000') }}");

    assertThat(result.node("inline_query").sql())
        .startsWith("with __dbt__cte__m1 as (")
        .endsWith(") select * from __dbt__cte__m1000");
  }

  @Test
  @Timeout(60)
  void anOpenProjectForgetsItsInlineTexts() {
    Macroc shop = TestProject.of(SHOP, scratch).options().open();
    String table = "orders";
    String jinja = "select * from {{ ref('" + table + "') }}";
    WeakReference<String> text = new WeakReference<>(jinja);

    assertThat(shop.compileInline(jinja).node("inline_query").sql()).endsWith("\"orders\"");

    jinja = null;
    while (!text.refersTo(null) && !Thread.currentThread().isInterrupted()) {
      System.gc();
    }
    assertThat(text.get()).isNull();
    assertThat(shop.list(Selection.of(table)).nodes()).isNotEmpty();
  }

  @Test
  void aFileThatIsNotUtf8IsNamed() throws IOException {
    TestProject project = TestProject.of(SHOP, scratch);
    Files.write(scratch.resolve("models/latin.sql"), new byte[] {'\'', (byte) 0xe9, '\''});

    Result result = project.options().open().write(Selection.ALL);

    assertThat(result.diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly("cannot read models/latin.sql: it is not UTF-8 text; save it as UTF-8");
    assertThat(result.node("orders").sql()).isEqualTo("select 1 as id");
  }
}
