package dev.macroc.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.Macroc;
import dev.macroc.cli.Console;
import dev.macroc.cli.Main;
import dev.macroc.testing.report.TextReport;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a walk-through cannot show: other people's settings, links, and files in mid-change. */
class TestCommandTest {
  private static final String GOLDEN = "golden/duckdb/models/m.approved.sql";

  @TempDir Path folder;
  @TempDir Path elsewhere;
  private Shell shell;

  @BeforeEach
  void project() throws IOException {
    shell = new Shell(folder);
    shell.write("dbt_project.yml", "name: shop\nprofile: shop");
    shell.write("models/m.sql", "select 1");
  }

  @Test
  void nothingPersonalReachesAGolden() throws IOException {
    shell.write(
        "models/m.sql",
        """
        select '{{ this }} {{ target.name }} {{ target.threads }} {{ env_var('USER', 'nobody') }}' ||
        '{{ env_var('LOCAL', 'unset') }} {{ env_var('REGION') }} {{ invocation_id }}' ||
        '{{ modules.datetime.datetime.now() }} {{ dbt_metadata_envs }}'
        """);
    shell.write(".env", "LOCAL=private");
    shell.write("macroc.yml", "test: {env_vars: {REGION: eu}}");
    shell.write(
        "profiles.yml",
        """
        shop:
          target: ada
          outputs:
            ada: {type: postgres, dbname: adas, schema: dbt_ada, threads: 9}
            prod: {type: spark, schema: prod}
        """);
    Map<String, String> personal =
        Map.of("USER", "ada", "REGION", "us", "DBT_TARGET", "prod", "DBT_ENV_CUSTOM_ENV_A", "b");

    assertThat(new Shell(folder, personal).run("macroc test --update --threads 2"))
        .endsWith("1 approved on postgres.\n");
    assertThat(folder.resolve("golden/postgres/models/m.approved.sql"))
        .hasContent(
            """
            select '"analytics"."dev"."m" dev 1 nobody' ||
                'unset eu 00000000-0000-4000-8000-000000000000' ||
                '2025-01-15 12:00:00 {}'
            """);
    assertThat(shell.run("macroc test -t prod")).contains("1 missing on spark.");
  }

  @Test
  void anUnanswerableNodeIsPinnedOnlyIfAnEmptyWarehouseIsAskedFor() throws IOException {
    shell.write("models/sources.yml", "sources: [{name: raw, tables: [{name: t}]}]");
    shell.write(
        "models/m.sql",
        "select {{ adapter.get_columns_in_relation(source('raw', 't')) | length }}");
    assertThat(shell.run("macroc test --update")).contains("error[unanswerable]", "1 failed");

    shell.write("macroc.yml", "test: {warehouse: empty}");
    shell.run("macroc test --update");
    assertThat(folder.resolve(GOLDEN)).hasContent("select 0");
  }

  @Test
  void aGoldenThatACheckoutHasConvertedStillPasses() throws IOException {
    shell.write("models/m.sql", "select 'two\nlines'\nas note");
    shell.run("macroc test --update");
    shell.write(GOLDEN, "\uFEFF" + Files.readString(folder.resolve(GOLDEN)).replace("\n", "\r\n"));

    assertThat(shell.run("macroc test")).isEqualTo("1 passed on duckdb.\n");
  }

  @Test
  void updatingMendsAGoldenThatIsNotText() throws IOException {
    shell.run("macroc test --update");
    Files.write(folder.resolve(GOLDEN), new byte[] {(byte) 0xff});

    assertThat(shell.run("macroc test")).contains("it is not UTF-8 text").endsWith("[exit 1]\n");
    shell.run("macroc test --update");
    assertThat(folder.resolve(GOLDEN)).hasContent("select 1");
  }

  @Test
  void noLinkLeadsOutOfTheGoldens() throws IOException {
    Path secret = Files.writeString(elsewhere.resolve("m.approved.sql"), "secret");
    Files.createDirectories(folder.resolve(GOLDEN).getParent());
    Files.createSymbolicLink(folder.resolve(GOLDEN), secret);
    Files.createSymbolicLink(folder.resolve("golden/postgres"), elsewhere);

    assertThat(shell.run("macroc test")).contains("1 missing").doesNotContain("secret");
    assertThat(shell.run("macroc test --update --dialect duckdb,postgres"))
        .contains("error[unsafe-path]", "1 approved, 1 failed");
    assertThat(elsewhere.toFile().list()).containsExactly("m.approved.sql");
    assertThat(secret).hasContent("secret");
  }

  @Test
  void anApprovedFileIsWholeAtEveryMoment() throws Exception {
    shell.write("models/m.sql", "select '{{ var('x') * 500000 }}'");
    shell.run("macroc test --update --vars {\"x\":a}");
    FutureTask<String> updates =
        new FutureTask<>(
            () -> {
              for (String letter : List.of("b", "a", "b", "a")) {
                shell.run("macroc test --update --vars {\"x\":" + letter + "}");
              }
              return shell.run("find golden -type f");
            });
    new Thread(updates).start();

    Set<Long> sizes = new HashSet<>();
    do {
      sizes.add(Files.size(folder.resolve(GOLDEN)));
    } while (!updates.isDone());
    assertThat(sizes).containsExactly(500_010L);
    assertThat(updates.get()).isEqualTo(GOLDEN + "\n");
  }

  @Test
  void whatAKilledUpdateLeavesIsClearedAway() throws IOException {
    shell.run("macroc test --update");
    shell.write("golden/duckdb/models/m.4242.received.sql", "sel");

    assertThat(shell.run("macroc test")).isEqualTo("1 passed on duckdb.\n");
    assertThat(shell.run("find golden -type f")).isEqualTo(GOLDEN + "\n");
  }

  @Test
  void twoHundredFailuresFromOneMacroAreOneColouredFinding() throws IOException {
    shell.write("macros/one.sql", "{% macro one() %}1{% endmacro %}");
    for (int i = 0; i < 200; i++) {
      shell.write("models/m" + i + ".sql", "select {{ one() }} as c" + i);
    }
    shell.run("macroc test --update");
    shell.write("macros/one.sql", "{% macro one() %}cast(1 as int){% endmacro %}");

    assertThat(TextReport.of(Macroc.test(TestOptions.of(folder)), true))
        .containsOnlyOnce("written by")
        .contains("the SQL of 200 tests, written by macro one (macros/one.sql:1)")
        .contains("\u001b[31m-select 1 as c0\u001b[0m", "\u001b[32m+select cast(1 as int) as c0");
  }

  @Test
  void anyTextLeavesTheXmlWellFormed() throws Exception {
    shell.write("models/m.sql", "{{ exceptions.raise_compiler_error('<a b=\"&\">]]>\\x01') }}");
    shell.run("macroc test --junit-xml $PWD/report.xml");

    var xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("report.xml").toFile());
    assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
        .startsWith("error[raised]: <a b=\"&\">]]>");
  }

  @Test
  @Timeout(60)
  void watchingRunsAgainAfterEachEdit() throws Exception {
    shell.run("macroc test --update");
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(printed, true, UTF_8);
    Console console = new Console(InputStream.nullInputStream(), out, out, Map.of(), false);
    List<String> command = List.of("test", "--watch", "--project-dir", folder.toString());
    Thread watching = new Thread(() -> Main.run(command, console));
    watching.start();
    try {
      await(printed, "1 passed on duckdb.\nWatching");
      shell.write("macroc.yml", "oops: 1");
      await(printed, "unknown key 'oops'");
      shell.write("models/m.sql", "select 2");
      Files.delete(folder.resolve("macroc.yml"));
      await(printed, "+select 2");
    } finally {
      watching.interrupt();
      watching.join();
    }
    assertThat(folder.resolve(GOLDEN)).hasContent("select 1");
  }

  private static void await(ByteArrayOutputStream printed, String text)
      throws InterruptedException {
    while (!printed.toString(UTF_8).contains(text)) {
      Thread.sleep(10);
    }
  }
}
