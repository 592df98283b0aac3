package dev.macroc;

import dev.macroc.compile.Workers;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.Environment;
import dev.macroc.project.Invocation;
import dev.macroc.project.ProfileChoice;
import dev.macroc.project.Project;
import dev.macroc.project.Workspace;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Scenario;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link Macroc}, each named as its command-line flag is. Unlike the command
 * line, this reads no {@code DBT_*} variable as a setting.
 */
public final class Options {
  private final Path projectDir;
  private @Nullable Path profilesDir;
  private @Nullable String profile;
  private @Nullable String target;
  private @Nullable Dialect dialect;
  private @Nullable Integer threads;
  private String vars = "";
  private Map<String, String> environment = System.getenv();
  private @Nullable Instant now;
  private Scenario scenario = Scenario.FIRST_RUN;
  private boolean emptyWarehouse;
  private @Nullable Path catalog;
  private @Nullable Path targetPath;
  private boolean writeJson = true;
  private Progress progress = (done, total) -> {};

  Options(Path projectDir) {
    this.projectDir = projectDir;
  }

  /** Where profiles.yml is. By default: the project, the working folder, then {@code ~/.dbt}. */
  public Options profilesDir(@Nullable Path folder) {
    profilesDir = folder;
    return this;
  }

  public Options profile(@Nullable String name) {
    profile = name;
    return this;
  }

  public Options target(@Nullable String name) {
    target = name;
    return this;
  }

  /** The warehouse to compile for. It needs no profile. */
  public Options dialect(@Nullable Dialect chosen) {
    dialect = chosen;
    return this;
  }

  public Options threads(@Nullable Integer most) {
    threads = most;
    return this;
  }

  /** Values for {@code var}, as a YAML mapping. */
  public Options vars(String yaml) {
    vars = yaml;
    return this;
  }

  /** What {@code env_var} reads, in place of the process's environment. */
  public Options environment(Map<String, String> variables) {
    environment = Map.copyOf(variables);
    return this;
  }

  /** Stops the clock, which also makes {@code invocation_id} the same on every run. */
  public Options now(@Nullable Instant moment) {
    now = moment;
    return this;
  }

  public Options scenario(Scenario chosen) {
    scenario = chosen;
    return this;
  }

  /** Answers templates as an empty database would, and not from a description. */
  public Options emptyWarehouse(boolean empty) {
    emptyWarehouse = empty;
    return this;
  }

  /** A {@code catalog.json} that describes the warehouse. */
  public Options catalog(@Nullable Path file) {
    catalog = file;
    return this;
  }

  /** Where {@link Macroc#write} writes, relative to the project. */
  public Options targetPath(@Nullable Path folder) {
    targetPath = folder;
    return this;
  }

  /** Whether {@link Macroc#write} writes manifest.json. */
  public Options writeJson(boolean write) {
    writeJson = write;
    return this;
  }

  public Options progress(Progress listener) {
    progress = listener;
    return this;
  }

  /**
   * Reads dbt_project.yml, the profile and the packages.
   *
   * @throws dev.macroc.diagnostic.Fault if the project cannot be read at all
   */
  public Macroc open() {
    Workspace workspace = new Workspace(projectDir);
    Project project = Workers.call(() -> new Project(workspace, invocation(workspace)));
    return new Macroc(project, settings());
  }

  /**
   * Keeps the project in memory, to follow it as it changes. Nothing is read yet.
   *
   * @param beforeReading is told each folder that matters, so that it can be watched
   * @param cancelled says whether the work in progress is no longer wanted
   */
  public LiveProject follow(Consumer<Path> beforeReading, BooleanSupplier cancelled) {
    return new LiveProject(
        new Workspace(projectDir, beforeReading), this::invocation, settings(), cancelled);
  }

  private Macroc.Settings settings() {
    return new Macroc.Settings(scenario, emptyWarehouse, catalog, targetPath, writeJson, progress);
  }

  private Invocation invocation(Workspace workspace) {
    List<Path> folders =
        profilesDir == null
            ? List.of(projectDir, Path.of(""), Path.of(System.getProperty("user.home"), ".dbt"))
            : List.of(profilesDir);
    // An id needs to be unique, not secret, and a secure generator is slow to start.
    Random random = now == null ? new Random() : new Random(now.toEpochMilli());
    UUID id =
        new UUID(
            (random.nextLong() & ~0xf000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE);
    return new Invocation(
        "compile",
        new ProfileChoice(folders, profile, target, dialect, threads),
        vars.isEmpty() ? Map.of() : Yaml.parse(new SourceFile("--vars", vars)).dict(),
        new Environment(environment).withDotEnv(workspace),
        now == null ? new SystemClock() : Clock.fixed(now, ZoneOffset.UTC),
        id.toString(),
        scenario == Scenario.FULL_REFRESH);
  }
}
