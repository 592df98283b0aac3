package dev.macroc.project;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.project.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The packages that a project has: installed, local, built into macroc, or missing. */
public final class Packages {
  private static final List<String> BUILT_IN = List.of("dbt_utils", "scd");

  private final Workspace workspace;
  private final YamlRenderer renderer;
  private final Function<ProjectFile, DbtPackage> reader;
  private final Map<String, DbtPackage> found = new LinkedHashMap<>();
  private final Set<String> installedFolders = new HashSet<>();
  private final Map<String, Yaml> listed = new LinkedHashMap<>();
  private final Map<String, Diagnostic> missing = new LinkedHashMap<>();

  Packages(
      Workspace workspace,
      DbtPackage root,
      YamlRenderer renderer,
      Function<ProjectFile, DbtPackage> reader) {
    this.workspace = workspace;
    this.renderer = renderer;
    this.reader = reader;
    found.put(root.name(), root);
    readInstalled(
        root.root().resolve(root.settings().get("packages-install-path").stringOr("dbt_packages")));
    readListed(root);
    findMissing();
  }

  /** The root project, then each package that has files of its own. */
  public List<DbtPackage> all() {
    return List.copyOf(found.values());
  }

  public Optional<DbtPackage> named(String name) {
    return Optional.ofNullable(found.get(name));
  }

  /** Why each package that is listed cannot be used, by its likely name. */
  public Map<String, Diagnostic> missing() {
    return missing;
  }

  /** The packages that macroc's own copies serve, since they are not installed. */
  public List<String> builtIn() {
    return BUILT_IN.stream()
        .filter(name -> !found.containsKey(name) && !missing.containsKey(name))
        .toList();
  }

  /** Whether packages.yml asks for a package, so that dbt would have it too. */
  public boolean isListed(String name) {
    return listed.containsKey(name);
  }

  /** Whether a package is listed by its folder, as one that is developed beside the project is. */
  public boolean isLocal(String name) {
    Yaml entry = listed.get(name);
    return entry != null && entry.has("local");
  }

  /** The macro files of one of the {@link #builtIn} packages. */
  public static List<ProjectFile> builtInFiles(String name) {
    return BuiltInMacros.under(name);
  }

  /** The files of dbt's own macros: {@code core}, or those of one adapter. */
  public static List<ProjectFile> dbtFiles(String part) {
    return BuiltInMacros.under("dbt/" + part);
  }

  private void readInstalled(Path installFolder) {
    workspace
        .children(installFolder)
        .forEach(
            folder ->
                definitionIn(folder)
                    .ifPresent(
                        definition -> {
                          DbtPackage installed = reader.apply(definition);
                          if (found.putIfAbsent(installed.name(), installed) != null) {
                            throw installed
                                .settings()
                                .get("name")
                                .fault("two packages are named '" + installed + "'");
                          }
                          installedFolders.add(folder.getFileName().toString());
                        }));
  }

  private void readListed(DbtPackage owner) {
    List<Yaml> entries =
        Stream.of("packages.yml", "dependencies.yml")
            .flatMap(name -> workspace.find(owner.root().resolve(name)).stream())
            .flatMap(file -> file.yaml().get("packages").items().stream())
            .toList();
    for (Yaml entry : entries) {
      Optional<DbtPackage> local =
          entry.has("local")
              ? definitionIn(owner.root().resolve(renderer.render(entry.get("local")).string()))
                  .map(reader)
              : Optional.empty();
      listed.putIfAbsent(local.map(DbtPackage::name).orElseGet(() -> likelyName(entry)), entry);
      if (local.isPresent() && found.putIfAbsent(local.get().name(), local.get()) == null) {
        readListed(local.get());
      }
    }
  }

  private Optional<ProjectFile> definitionIn(Path folder) {
    return workspace.find(folder.resolve("dbt_project.yml"));
  }

  /** A package's real name is known only once it is installed, so this goes by its address. */
  private static String likelyName(Yaml entry) {
    Yaml address =
        Stream.of("name", "subdirectory", "package", "git", "private", "local", "tarball")
            .map(entry::get)
            .filter(value -> !value.isAbsent())
            .findFirst()
            .orElseThrow(
                () ->
                    entry.fault("a package needs one of package, git, local, private or tarball"));
    String last = address.string().replaceFirst("(\\.git)?/*$", "").replaceFirst(".*[/:]", "");
    return last.replace('-', '_').toLowerCase(Locale.ROOT);
  }

  private void findMissing() {
    List<String> unclaimed = new ArrayList<>(found.keySet());
    unclaimed.remove(0);
    unclaimed.removeAll(listed.keySet());
    listed.forEach(
        (name, entry) -> {
          if (found.containsKey(name) || installedFolders.contains(name)) {
            return;
          }
          if (BUILT_IN.contains(name)) {
            refuseOtherVersions(name, entry);
          } else if (!claim(unclaimed, name, entry)) {
            missing.put(name, notInstalled(name, entry));
          }
        });
  }

  /** Takes an installed package whose name is only like its address, or unlike a repository's. */
  private static boolean claim(List<String> unclaimed, String name, Yaml entry) {
    return unclaimed.removeIf(other -> other.contains(name) || name.contains(other))
        || (!entry.has("package") && !unclaimed.isEmpty());
  }

  private void refuseOtherVersions(String name, Yaml entry) {
    Yaml pin = renderer.render(entry.get("version").or(entry.get("revision")));
    if (name.equals("dbt_utils") && !VersionPin.admitsMajor(pin.strings(), 1)) {
      missing.put(
          name,
          notInstalled(name, entry)
              .note("macroc's built-in dbt_utils is 1.x, which this version excludes"));
    }
  }

  private static Diagnostic notInstalled(String name, Yaml entry) {
    // A git address may hold a token, so only a hub package's line is shown.
    Diagnostic fault =
        Diagnostic.error(
                "missing-package",
                "the package '"
                    + entry.get("package").stringOr(name)
                    + "' is listed but not installed")
            .note("run `dbt deps` to install it");
    return entry.has("package") || entry.has("local") ? fault.at(entry.span()) : fault;
  }
}
