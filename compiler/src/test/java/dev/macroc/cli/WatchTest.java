package dev.macroc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.TestProject;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class WatchTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @Test
  @Timeout(120)
  void compilesAgainAfterEachChangeAndOutlivesABrokenProject(@TempDir Path folder)
      throws InterruptedException {
    TestProject project = TestProject.of("=== models/a.sql\nselect {{ var('n', 1) }}", folder);
    PrintStream stream = new PrintStream(printed, true, UTF_8);
    Console console =
        new Console(
            InputStream.nullInputStream(),
            stream,
            stream,
            Map.of("DBT_PROJECT_DIR", folder.toString(), "DBT_PROFILES_DIR", folder.toString()),
            false);
    Thread watching =
        new Thread(() -> Main.run(List.of("compile", "--watch", "-s", "+a"), console));
    watching.start();
    try {
      await("select 1");
      project.write("dbt_project.yml", "name: [shop");
      await("dbt_project.yml:1");
      project.write("dbt_project.yml", "name: shop\nvars: {n: 2}");
      await("select 2");
      project.write("models/new/b.sql", "select 3");
      project.write("models/a.sql", "select * from {{ ref('b') }}");
      await("Compiled 2 nodes");
      assertThat(project.files("target/compiled"))
          .containsEntry("shop/models/new/b.sql", "select 3");
    } finally {
      watching.interrupt();
      watching.join();
    }
  }

  private void await(String text) throws InterruptedException {
    while (!printed.toString(UTF_8).contains(text)) {
      Thread.sleep(10);
    }
  }
}
