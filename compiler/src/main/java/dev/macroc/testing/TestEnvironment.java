package dev.macroc.testing;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.value.Dict;
import dev.macroc.project.Environment;
import dev.macroc.project.Invocation;
import dev.macroc.project.ProfileChoice;
import dev.macroc.project.Project;
import dev.macroc.project.Settings;
import dev.macroc.project.Workspace;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.testing.spec.TestSettings;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A project as tests see it, the same on every machine: a stopped clock, a stand-in target, and no
 * variable but those that macroc.yml declares. Use it through {@link dev.macroc.compile.Workers}.
 */
public final class TestEnvironment {
  private static final String INVOCATION_ID = "00000000-0000-4000-8000-000000000000";

  final Workspace workspace;
  final TestOptions options;
  final Settings macrocYml;
  final TestSettings settings;
  final Observer observer = new Observer();
  final RenderOptions rendering;
  private final RenderOptions base;
  private final Dict vars;

  /**
   * Reads macroc.yml.
   *
   * @throws Fault if it is malformed
   */
  public TestEnvironment(Workspace workspace, TestOptions options) {
    this(workspace, options, RenderOptions.DEFAULT);
  }

  /** As above, with options for every render, such as a way to cancel it. */
  public TestEnvironment(Workspace workspace, TestOptions options, RenderOptions base) {
    this.base = base;
    this.rendering = base.withSourceMap(true).withObserver(observer);
    this.workspace = workspace;
    this.options = options;
    this.macrocYml = Settings.read(workspace);
    this.settings = TestSettings.read(macrocYml);
    this.vars = new Dict(settings.vars());
    vars.putAll(Yaml.parse(new SourceFile("--vars", options.vars)).dict());
  }

  /**
   * The project on one dialect.
   *
   * @throws Fault if it cannot be read at all
   */
  public Stage stage(Dialect dialect) {
    return new Stage(this, dialect);
  }

  Project project(Dialect dialect, boolean fullRefresh) {
    return project(
        new ProfileChoice(List.of(), null, settings.target(), dialect, null), fullRefresh);
  }

  /** The adapter of a profiles.yml in the project's own folder, if it can be told. */
  Optional<Dialect> dialectOfOwnProfile() {
    try {
      Project project =
          project(new ProfileChoice(List.of(workspace.root()), null, null, null, null), false);
      return Optional.of(project.dialect()).filter(dialect -> !project.target().assumed());
    } catch (Fault needsWhatTestsCannotSee) {
      return Optional.empty();
    }
  }

  private Project project(ProfileChoice profile, boolean fullRefresh) {
    return new Project(
        workspace,
        new Invocation(
            "compile",
            profile,
            vars,
            new Environment(settings.envVars()),
            Clock.fixed(Objects.requireNonNullElse(options.now, settings.now()), ZoneOffset.UTC),
            INVOCATION_ID,
            fullRefresh),
        base);
  }
}
