package dev.macroc.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.MoreCollectors;
import dev.macroc.dialect.Dialect;
import dev.macroc.testing.TestOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.approvaltests.core.Options;
import org.approvaltests.reporters.AutoApproveReporter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class MacrocTestsTest {
  @TempDir Path project;

  @BeforeEach
  void writeProject() throws IOException {
    Files.writeString(project.resolve("dbt_project.yml"), "name: shop");
    Files.createDirectories(project.resolve("models"));
    Files.createDirectories(project.resolve("golden/duckdb/models"));
    Files.writeString(approved(), "select\n  1\n");
  }

  @Test
  void eachGoldenIsATest() throws IOException {
    model("select 1");
    TestOptions options = TestOptions.of(project).dialects(List.of(Dialect.DUCKDB, Dialect.SPARK));

    assertThat(MacrocTests.of(options).map(DynamicTest::getDisplayName))
        .containsExactly("duckdb/models/m", "spark/models/m");
  }

  @Test
  void whiteSpacePassesAndAChangeFailsWithBothTexts() throws Throwable {
    model("select 1");
    runOnly(MacrocTests.of(project));

    model("select 2");
    assertThatThrownBy(() -> runOnly(MacrocTests.of(project)))
        .hasMessageStartingWith("duckdb/models/m: the SQL changed, written by models/m.sql")
        .isInstanceOfSatisfying(
            AssertionFailedError.class,
            failure -> assertThat(failure.getActual().getValue()).isEqualTo("select 2\n"));
  }

  @Test
  void aReporterCanApproveAChangeButNotInvalidSql() throws Throwable {
    Options approving = new Options(new AutoApproveReporter());
    model("select 2");
    runOnly(MacrocTests.of(TestOptions.of(project), approving));
    assertThat(approved()).hasContent("select 2");

    model("select 3 where");
    assertThatThrownBy(() -> runOnly(MacrocTests.of(TestOptions.of(project), approving)))
        .hasMessageContaining("error[syntax]");
    assertThat(approved()).hasContent("select 2");
  }

  private static void runOnly(Stream<DynamicTest> tests) throws Throwable {
    tests.collect(MoreCollectors.onlyElement()).getExecutable().execute();
  }

  private void model(String sql) throws IOException {
    Files.writeString(project.resolve("models/m.sql"), sql);
  }

  private Path approved() {
    return project.resolve("golden/duckdb/models/m.approved.sql");
  }
}
