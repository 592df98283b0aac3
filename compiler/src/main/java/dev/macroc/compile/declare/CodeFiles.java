package dev.macroc.compile.declare;

import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Properties;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Folders;
import dev.macroc.project.PackageFile;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Declares the nodes that have code or data of their own: models, seeds, snapshots, hooks and so
 * on.
 */
final class CodeFiles {
  private CodeFiles() {}

  /** The nodes that are each one whole file. */
  static List<Declaration> in(DbtPackage owner, Yaml flags) {
    boolean plainAnalyses = flags.get("require_corrected_analysis_fqns").booleanOr(false);
    List<Declaration> nodes = new ArrayList<>();
    owner
        .files(Folders.MODELS, "sql", "py")
        .forEach(file -> nodes.add(whole(ResourceType.MODEL, file)));
    owner
        .files(Folders.ANALYSES, "sql")
        .forEach(
            file ->
                nodes.add(whole(ResourceType.ANALYSIS, file, plainAnalyses ? null : "analysis")));
    owner.files(Folders.TESTS, "sql").stream()
        .filter(file -> !file.path().startsWith("generic/") && !file.path().startsWith("fixtures/"))
        .forEach(file -> nodes.add(whole(ResourceType.TEST, file)));
    owner.files(Folders.SEEDS, "csv").forEach(file -> nodes.add(whole(ResourceType.SEED, file)));
    owner
        .files(Folders.FUNCTIONS, "sql", "py")
        .forEach(file -> nodes.add(whole(ResourceType.FUNCTION, file)));
    return nodes;
  }

  private static Declaration whole(ResourceType type, PackageFile file) {
    return whole(type, file, null);
  }

  /** {@code prefix} is a folder that dbt puts before the file's own. */
  private static Declaration whole(ResourceType type, PackageFile file, @Nullable String prefix) {
    String name = file.stem();
    List<String> folders = new ArrayList<>(file.subfolders());
    String path = file.path();
    if (prefix != null) {
      folders.add(0, prefix);
      path = prefix + "/" + path;
    }
    Code code = type == ResourceType.SEED ? null : Code.of(file.content());
    return new Declaration(
        type,
        Declaration.id(type, file, name),
        name,
        file,
        path,
        Declaration.fqn(file, folders, name),
        file.content().place(),
        code,
        null,
        null);
  }

  static List<Declaration> snapshotBlocks(PackageFile file) {
    return file.content().blocks("snapshot").stream()
        .map(
            block ->
                snapshot(
                    file,
                    block.name(),
                    file.path(),
                    Declaration.fqn(file, file.subfolders(), file.stem(), block.name()),
                    block.nameSpan(),
                    block.body()))
        .toList();
  }

  /** A snapshot that is a YAML entry with a {@code relation}. */
  static Declaration yamlSnapshot(Properties entry) {
    PackageFile file = entry.file();
    Yaml relation = entry.written().get("relation");
    Span code = relation.span().holding("select * from {{ " + relation.string() + " }}");
    String name = entry.name();
    return snapshot(
        file,
        name,
        name + ".sql",
        Declaration.fqn(file, file.subfolders(), name),
        entry.written().get("name").span(),
        code);
  }

  private static Declaration snapshot(
      PackageFile file, String name, String path, List<String> fqn, Span place, Span code) {
    ResourceType type = ResourceType.SNAPSHOT;
    return new Declaration(
        type,
        Declaration.id(type, file, name),
        name,
        file,
        path,
        fqn,
        place,
        Code.of(code),
        null,
        null);
  }

  /** The {@code on-run-start} and {@code on-run-end} hooks of a package. */
  static List<Declaration> hooks(DbtPackage owner) {
    List<Declaration> hooks = new ArrayList<>();
    PackageFile file = owner.definition();
    for (String moment : List.of("on-run-start", "on-run-end")) {
      Yaml written = owner.settings().get(moment);
      List<Yaml> statements =
          written.isList() || written.isAbsent() ? written.items() : List.of(written);
      for (int i = 0; i < statements.size(); i++) {
        Yaml sql = statements.get(i);
        String name = owner.name() + "-" + moment + "-" + i;
        hooks.add(
            new Declaration(
                ResourceType.OPERATION,
                Declaration.id(ResourceType.OPERATION, file, name),
                name,
                file,
                "hooks/" + name + ".sql",
                Declaration.fqn(file, List.of("hooks"), name),
                sql.span(),
                Code.of(sql.span().holding(sql.string())),
                null,
                new Declaration.HookIndex(moment, i)));
      }
    }
    return hooks;
  }

  /** A node with the entry that describes it. A version takes its model's name. */
  static Declaration described(
      Declaration node, Properties entry, Declaration.@Nullable Version version) {
    if (version == null) {
      return new Declaration(
          node.type(),
          node.id(),
          node.name(),
          node.file(),
          node.path(),
          node.fqn(),
          node.place(),
          node.code(),
          entry,
          null);
    }
    String suffix = "v" + Py.str(version.version());
    return new Declaration(
        node.type(),
        Declaration.id(node.type(), node.file(), entry.name() + "." + suffix),
        entry.name(),
        node.file(),
        node.path(),
        Declaration.fqn(node.file(), node.file().subfolders(), entry.name(), suffix),
        node.place(),
        node.code(),
        entry,
        version);
  }
}
