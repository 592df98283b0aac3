package dev.macroc.testing;

import dev.macroc.compile.select.Selection;
import dev.macroc.dialect.Dialect;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a test run, each named as its command-line flag is. */
public final class TestOptions {
  final Path projectDir;
  @Nullable Path goldenDir;
  List<Dialect> dialects = List.of();
  Selection selection = Selection.ALL;
  boolean update;
  boolean coverage;
  String vars = "";
  @Nullable Instant now;
  @Nullable Integer threads;
  @Nullable Path catalog;
  boolean emptyWarehouse;

  private TestOptions(Path projectDir) {
    this.projectDir = projectDir;
  }

  /** Starts the settings for the project in a folder. */
  public static TestOptions of(Path projectDir) {
    return new TestOptions(projectDir);
  }

  /** Where the goldens are. By default: {@code golden} in the project. */
  public TestOptions goldenDir(@Nullable Path folder) {
    goldenDir = folder;
    return this;
  }

  /** By default: those of macroc.yml, or else those that have goldens. */
  public TestOptions dialects(List<Dialect> chosen) {
    dialects = chosen.stream().distinct().sorted().toList();
    return this;
  }

  /** Nodes in dbt's syntax, and macro tests by their name, their macro or their file. */
  public TestOptions select(Selection chosen) {
    selection = chosen;
    return this;
  }

  /** Whether to approve what differs. Nothing else changes an approved file. */
  public TestOptions update(boolean approve) {
    update = approve;
    return this;
  }

  /** Whether to find the macros and branches that no test reaches. */
  public TestOptions coverage(boolean measure) {
    coverage = measure;
    return this;
  }

  /** Values for {@code var} as a YAML mapping, over those of macroc.yml. */
  public TestOptions vars(String yaml) {
    vars = yaml;
    return this;
  }

  /** Another time for the stopped clock. */
  public TestOptions now(@Nullable Instant moment) {
    now = moment;
    return this;
  }

  public TestOptions threads(@Nullable Integer most) {
    threads = most;
    return this;
  }

  /** A {@code catalog.json} that describes the warehouse. */
  public TestOptions catalog(@Nullable Path file) {
    catalog = file;
    return this;
  }

  /** Answers nodes as an empty database would. A test's {@code given} still holds. */
  public TestOptions emptyWarehouse(boolean empty) {
    emptyWarehouse = empty;
    return this;
  }
}
