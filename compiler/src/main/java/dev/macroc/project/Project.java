package dev.macroc.project;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.YamlRenderer.Treatment;
import dev.macroc.project.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A root project with its packages, as one invocation sees it. */
public final class Project {
  /** Hooks are rendered when they run, and vars when they are read. */
  public static final Set<String> HOOK_KEYS =
      Set.of("pre-hook", "pre_hook", "post-hook", "post_hook");

  private static final Set<String> RENDERED_LATER =
      Set.of("on-run-start", "on-run-end", "vars", "query-comment");

  private final Workspace workspace;
  private final Invocation invocation;
  private final BaseContext base;
  private final Target target;
  private final YamlRenderer renderer;
  private final Yaml flags;
  private final DbtPackage root;
  private final Packages packages;
  private final Settings settings;
  private final Quoting quoting;
  private final Map<String, Map<Object, Object>> varsByPackage = new ConcurrentHashMap<>();

  /**
   * Reads dbt_project.yml, the profile and the packages' definitions.
   *
   * @throws dev.macroc.diagnostic.Fault if one of those is unreadable
   */
  public Project(Workspace workspace, Invocation invocation) {
    this(workspace, invocation, RenderOptions.DEFAULT);
  }

  /** As above, with other options for all that is rendered before the execute phase. */
  public Project(Workspace workspace, Invocation invocation, RenderOptions rendering) {
    ProjectFile definition =
        workspace
            .find(Path.of("dbt_project.yml"))
            .orElseThrow(
                () ->
                    Diagnostic.error(
                            "no-project", "there is no dbt_project.yml in " + workspace.root())
                        .note("run macroc inside a dbt project, or pass --project-dir")
                        .fault());
    this.workspace = workspace;
    this.invocation = invocation;
    this.base = new BaseContext(invocation, rendering);

    Dict earlyVars = varsFile(workspace, definition).map(Yaml::dict).orElseGet(Dict::new);
    earlyVars.putAll(invocation.vars());
    Vars var = Vars.verbatim(earlyVars);
    YamlRenderer beforeTarget = new YamlRenderer(base, Map.of("var", var));
    String profile = beforeTarget.render(definition.yaml().get("profile")).stringOrNull();
    this.target = new Profiles(invocation.profile(), profile, beforeTarget).target();
    this.renderer =
        new YamlRenderer(base, Map.of("var", var, "target", CopyOnRead.of(target.settings())));

    this.flags = renderer.render(definition.yaml().get("flags"));
    PackageReader reader = new PackageReader(workspace, renderer, flags);
    this.root = reader.read(definition);
    this.packages = new Packages(workspace, root, renderer, reader::read);
    this.settings = Settings.read(workspace);
    this.quoting = quoting(root.settings().get("quoting"), Quoting.defaultFor(target.dialect()));
  }

  private record PackageReader(Workspace workspace, YamlRenderer renderer, Yaml flags) {
    DbtPackage read(ProjectFile definition) {
      Yaml settings = renderer.render(definition.yaml(), Project::treatment);
      Optional<Yaml> apart = varsFile(workspace, definition);
      if (apart.isPresent() && !settings.get("vars").entries().isEmpty()) {
        throw apart
            .get()
            .fault("vars are set both here and in dbt_project.yml; keep one of the two");
      }
      boolean jinjaEndings = flags.get("allow_jinja_file_extensions").booleanOr(false);
      return new DbtPackage(
          workspace, definition, settings, apart.orElse(settings.get("vars")), jinjaEndings);
    }
  }

  private static Optional<Yaml> varsFile(Workspace workspace, ProjectFile definition) {
    return workspace
        .find(definition.location().resolveSibling("vars.yml"))
        .map(file -> file.yaml().get("vars"))
        .filter(vars -> !vars.entries().isEmpty());
  }

  private static Treatment treatment(List<Object> path) {
    String key = Py.str(path.get(path.size() - 1)).replace("+", "").strip();
    boolean later =
        path.size() == 1
            ? RENDERED_LATER.contains(key)
            : HOOK_KEYS.contains(key) || key.equals("vars");
    return later ? Treatment.VERBATIM : Treatment.VALUE;
  }

  /** A {@code quoting} block over its defaults. */
  public static Quoting quoting(Yaml written, Quoting defaults) {
    return new Quoting(
        written.get("database").or(written.get("project")).booleanOr(defaults.database()),
        written.get("schema").or(written.get("dataset")).booleanOr(defaults.schema()),
        written.get("identifier").booleanOr(defaults.identifier()));
  }

  public Workspace workspace() {
    return workspace;
  }

  public Invocation invocation() {
    return invocation;
  }

  public BaseContext base() {
    return base;
  }

  public Target target() {
    return target;
  }

  public Dialect dialect() {
    return target.dialect();
  }

  public DbtPackage root() {
    return root;
  }

  public Packages packages() {
    return packages;
  }

  public Settings settings() {
    return settings;
  }

  public Quoting quoting() {
    return quoting;
  }

  /** The {@code flags} of the root dbt_project.yml. */
  public Yaml flags() {
    return flags;
  }

  /** The root project's selectors.yml, as a list. */
  public List<Yaml> selectors() {
    return workspace
        .find(Path.of("selectors.yml"))
        .map(file -> renderer.render(file.yaml()).get("selectors").items())
        .orElse(List.of());
  }

  /**
   * The vars that a package's nodes see: its own, under the root project's, under {@code --vars}.
   */
  public Map<Object, Object> varsFor(String packageName) {
    return varsByPackage.computeIfAbsent(
        packageName,
        name -> {
          Dict vars = new Dict();
          for (DbtPackage setter : List.of(packages.named(name).orElse(root), root)) {
            vars.putAll(setter.vars().dict());
            if (setter.vars().get(name).isMapping()) {
              vars.putAll(setter.vars().get(name).dict());
            }
          }
          vars.putAll(invocation.vars());
          return vars;
        });
  }
}
