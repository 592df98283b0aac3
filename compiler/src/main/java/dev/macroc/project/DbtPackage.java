package dev.macroc.project;

import static java.util.Objects.requireNonNull;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.project.yaml.Yaml;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The root project or an installed package: its dbt_project.yml and its files. */
public final class DbtPackage {
  private final Workspace workspace;
  private final Path root;
  private final ProjectFile definition;
  private final Yaml settings;
  private final String name;
  private final Yaml vars;
  private final IgnoreRules ignored;
  private final boolean allowJinjaEndings;

  DbtPackage(
      Workspace workspace,
      ProjectFile definition,
      Yaml settings,
      Yaml vars,
      boolean allowJinjaEndings) {
    this.workspace = workspace;
    this.root = requireNonNull(definition.location().getParent());
    this.definition = definition;
    this.settings = settings;
    this.name = settings.require("name").string();
    this.vars = vars;
    this.ignored = IgnoreRules.of(workspace.find(root.resolve(".dbtignore")));
    this.allowJinjaEndings = allowJinjaEndings;
    if (!name.matches("(?U)[^\\d\\W]\\w*")) {
      throw settings
          .get("name")
          .fault("a project's name may hold only letters, digits and underscores");
    }
  }

  public String name() {
    return name;
  }

  public Path root() {
    return root;
  }

  /** dbt_project.yml, rendered but for its vars and hooks. */
  public Yaml settings() {
    return settings;
  }

  /** dbt_project.yml as a file, which is where its hooks live. */
  public PackageFile definition() {
    return new PackageFile(this, "", "dbt_project.yml", definition);
  }

  /** A text that stands in no folder, as a file of this package. */
  public PackageFile looseFile(SourceFile text) {
    return new PackageFile(this, "", text.path(), new ProjectFile(root, text.path(), text::text));
  }

  /** The vars of dbt_project.yml or vars.yml. */
  public Yaml vars() {
    return vars;
  }

  /** The files with one of the {@code extensions} in the folders of a kind. */
  public List<PackageFile> files(Folders kind, String... extensions) {
    return filesIn(folders(kind), List.of(extensions));
  }

  /** The files that define macros, and those under {@code tests/generic}. */
  public List<PackageFile> macroFiles() {
    List<String> folders = new ArrayList<>(folders(Folders.MACROS));
    folders(Folders.TESTS).forEach(tests -> folders.add(tests + "/generic"));
    return filesIn(folders, List.of("sql"));
  }

  public List<PackageFile> propertiesFiles() {
    return filesIn(allFolders(), List.of("yml", "yaml"));
  }

  public List<PackageFile> docsFiles() {
    List<String> folders =
        settings.has("docs-paths") ? settings.get("docs-paths").strings() : allFolders();
    return filesIn(folders, List.of("md"));
  }

  private List<String> allFolders() {
    return Arrays.stream(Folders.values()).flatMap(kind -> folders(kind).stream()).toList();
  }

  private List<String> folders(Folders kind) {
    return settings.has(kind.key) ? settings.get(kind.key).strings() : List.of(kind.byDefault);
  }

  private List<PackageFile> filesIn(List<String> folders, List<String> extensions) {
    List<PackageFile> files = new ArrayList<>();
    Set<ProjectFile> seen = new HashSet<>();
    for (String written : folders) {
      Path location = root.resolve(written).normalize();
      String folder = root.relativize(location).toString().replace(File.separatorChar, '/');
      int prefixLength = location.toString().length() + 1;
      for (ProjectFile content : workspace.list(location)) {
        if (!extensions.contains(PackageFile.extension(content.path(), allowJinjaEndings))) {
          continue;
        }
        String path =
            content.location().toString().substring(prefixLength).replace(File.separatorChar, '/');
        PackageFile file = new PackageFile(this, folder, path, content);
        if (!ignored.match(file) && seen.add(content)) {
          files.add(file);
        }
      }
    }
    return files;
  }

  @Override
  public String toString() {
    return name;
  }
}
