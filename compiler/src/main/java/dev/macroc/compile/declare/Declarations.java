package dev.macroc.compile.declare;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Properties;
import dev.macroc.compile.node.Reference;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Folders;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Every node that a project's files declare. Building this reads the YAML but no model's SQL, so an
 * editor can afford a new one on each keystroke.
 */
public final class Declarations {
  private static final List<ResourceType> DESCRIBED_BY_NAME =
      List.of(
          ResourceType.MODEL,
          ResourceType.SEED,
          ResourceType.SNAPSHOT,
          ResourceType.ANALYSIS,
          ResourceType.FUNCTION,
          ResourceType.TEST);

  private final Project project;
  private final Docs docs;
  private final PropertiesReader reader;
  private final Sources sources;
  private final List<Declaration> nodes = new ArrayList<>();

  /** Positions in {@link #nodes}, by kind and the name that a properties file would use. */
  private final Map<String, List<Integer>> describable = new HashMap<>();

  private final List<GenericTests.Subject> testSubjects = new ArrayList<>();
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final List<PackageFile> brokenFiles = new ArrayList<>();
  private final Map<String, Diagnostic> namesInDoubt = new HashMap<>();

  public Declarations(Project project) {
    this.project = project;
    this.docs = new Docs(project);
    this.reader = new PropertiesReader(project, docs);
    this.sources = new Sources(reader);
    List<PackageFile> propertiesFiles = new ArrayList<>();
    for (DbtPackage owner : project.packages().all()) {
      CodeFiles.in(owner, project.flags()).forEach(this::addDescribable);
      for (PackageFile file : owner.files(Folders.SNAPSHOTS, "sql")) {
        guarded(file, null, () -> CodeFiles.snapshotBlocks(file).forEach(this::addDescribable));
      }
      nodes.addAll(CodeFiles.hooks(owner));
      propertiesFiles.addAll(owner.propertiesFiles());
    }
    for (PackageFile file : propertiesFiles) {
      guarded(file, null, () -> readProperties(file));
    }
    for (Properties source : sources.all()) {
      guarded(
          source.file(),
          source.written(),
          () -> sources.tablesOf(source).forEach(this::addSourceTable));
    }
  }

  /** All but the generic tests. */
  public List<Declaration> nodes() {
    return nodes;
  }

  public Docs docs() {
    return docs;
  }

  /** What is wrong with files and entries, rather than with a node. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The files that could not be read whole. */
  public List<PackageFile> brokenFiles() {
    return brokenFiles;
  }

  /**
   * The fault in a broken file or entry that mentions a name, and so may define or configure it.
   */
  public @Nullable Diagnostic doubtAbout(String name) {
    return namesInDoubt.get(name);
  }

  /** The generic tests of one entry, and why any of them could not be declared. */
  public record Tests(PackageFile file, List<Declaration> declared, List<Diagnostic> faults) {}

  /** For each entry that may have generic tests, the work of declaring them. */
  public List<Supplier<Tests>> tests() {
    return Lists.transform(
        testSubjects, subject -> () -> GenericTests.declare(project, reader, subject));
  }

  /** The generic tests of the entries in one properties file. */
  public List<Tests> testsIn(ProjectFile file) {
    return testSubjects.stream()
        .filter(subject -> subject.properties().file().content() == file)
        .map(subject -> GenericTests.declare(project, reader, subject))
        .toList();
  }

  /** What YAML says of a package's macro. Nothing but an editor needs it. */
  public Optional<Yaml> macroProperties(DbtPackage owner, String name) {
    return owner.propertiesFiles().stream()
        .filter(file -> !brokenFiles.contains(file) && file.content().properties().isMapping())
        .flatMap(
            file ->
                file.content().properties().get("macros").items().stream()
                    .filter(entry -> name.equals(entry.get("name").stringOrNull()))
                    .map(entry -> reader.read(file, entry).rendered()))
        .findFirst();
  }

  private void addDescribable(Declaration node) {
    describable
        .computeIfAbsent(node.type() + " " + node.name(), key -> new ArrayList<>(1))
        .add(nodes.size());
    nodes.add(node);
  }

  private void addSourceTable(Declaration table) {
    nodes.add(table);
    if (table.detail() instanceof Declaration.SourceTable detail) {
      String source = detail.source().name();
      Reference reference = new Reference(Reference.Kind.SOURCE, source, table.name(), null);
      testSubjects.add(
          new GenericTests.Subject(
              requireNonNull(table.properties()),
              reference,
              null,
              "sources." + source,
              source + "_" + table.name(),
              detail.source()));
    }
  }

  private void readProperties(PackageFile file) {
    Yaml document = file.content().properties();
    if (!document.isMapping()) {
      return;
    }
    for (ResourceType type : DESCRIBED_BY_NAME) {
      for (Yaml written : document.get(type.section()).items()) {
        guarded(file, written, () -> describe(type, reader.read(file, written)));
      }
    }
    for (Yaml written : document.get("sources").items()) {
      guarded(file, written, () -> sources.add(file, written));
    }
    for (ResourceType type : ResourceType.values()) {
      if (type.isDescriptive() && document.get(type.section()).isList()) {
        document
            .get(type.section())
            .items()
            .forEach(written -> addDescriptive(type, file, written));
      }
    }
  }

  private void describe(ResourceType type, Properties entry) {
    if (type == ResourceType.SNAPSHOT && entry.written().has("relation")) {
      addDescribable(CodeFiles.yamlSnapshot(entry));
    }
    if (type == ResourceType.MODEL && !entry.written().get("versions").items().isEmpty()) {
      Versions.of(entry)
          .forEach(item -> attach(type, item.fileNames(), item.properties(), item.version()));
    } else {
      attach(type, List.of(entry.name()), entry, null);
    }
  }

  private void attach(
      ResourceType type,
      List<String> names,
      Properties entry,
      Declaration.@Nullable Version version) {
    List<Integer> positions = positions(type, names, entry.file().owner());
    Span place = entry.written().get("name").span();
    if (positions.isEmpty()) {
      diagnostics.add(
          Diagnostic.warning(
                  "unmatched-properties",
                  "there is no " + type + " '" + names.get(0) + "' for this entry to describe")
              .at(place));
      // An entry under the wrong key, such as a seed's under models, still has its tests.
      DESCRIBED_BY_NAME.stream()
          .filter(other -> other.isRefable() && version == null)
          .flatMap(other -> positions(other, names, entry.file().owner()).stream())
          .findFirst()
          .ifPresent(position -> addTestSubject(type, entry, null, position));
      return;
    }
    for (int position : positions) {
      Properties earlier = nodes.get(position).properties();
      if (earlier != null) {
        throw Diagnostic.error(
                "duplicate-properties",
                "the " + type + " '" + entry.name() + "' is described twice")
            .at(place)
            .note("it is also described at " + earlier.written().span())
            .fault();
      }
      nodes.set(position, CodeFiles.described(nodes.get(position), entry, version));
    }
    addTestSubject(type, entry, version, positions.get(0));
  }

  private void addTestSubject(
      ResourceType type, Properties entry, Declaration.@Nullable Version version, int position) {
    if (type.isRefable()) {
      String label =
          version == null ? entry.name() : entry.name() + "_v" + Py.str(version.version());
      Reference reference =
          new Reference(
              Reference.Kind.REF, null, entry.name(), version == null ? null : version.version());
      testSubjects.add(
          new GenericTests.Subject(
              entry,
              reference,
              nodes.get(position).id(),
              type.section() + "." + entry.name(),
              label,
              null));
    }
  }

  /** The nodes that an entry describes: those of its own package, or else another's. */
  private List<Integer> positions(ResourceType type, List<String> names, DbtPackage describer) {
    for (String name : names) {
      List<Integer> all = describable.getOrDefault(type + " " + name, List.of());
      if (all.size() > 1
          && all.stream().anyMatch(position -> nodes.get(position).file().owner() == describer)) {
        return all.stream()
            .filter(position -> nodes.get(position).file().owner() == describer)
            .toList();
      }
      if (!all.isEmpty()) {
        return all;
      }
    }
    return List.of();
  }

  private void addDescriptive(ResourceType type, PackageFile file, Yaml written) {
    try {
      Properties entry = reader.readDescriptive(file, written);
      String[] tail =
          type == ResourceType.UNIT_TEST
              ? new String[] {written.require("model").string(), entry.name()}
              : new String[] {entry.name()};
      nodes.add(
          new Declaration(
              type,
              Declaration.id(type, file, String.join(".", tail)),
              entry.name(),
              file,
              file.path(),
              Declaration.fqn(file, file.subfolders(), tail),
              written.get("name").span(),
              null,
              entry,
              null));
    } catch (Fault fault) {
      diagnostics.add(fault.diagnostic().asWarning());
    }
  }

  /** Reads a file or one entry of it. If that fails, each name in its text is in doubt. */
  private void guarded(PackageFile file, @Nullable Yaml entry, Runnable reading) {
    try {
      reading.run();
    } catch (Fault thrown) {
      Diagnostic fault =
          thrown.diagnostic().at(entry == null ? file.content().place() : entry.span());
      diagnostics.add(fault);
      brokenFiles.add(file);
      String text =
          entry == null ? requireNonNull(fault.span()).file().text() : entry.span().text();
      Pattern.compile("(?U)(?:name|defined_in)['\"]?\\s*:\\s*['\"]?([\\w.-]+)|snapshot\\s+(\\w+)")
          .matcher(text)
          .results()
          .forEach(
              found ->
                  namesInDoubt.putIfAbsent(found.group(found.group(1) == null ? 2 : 1), fault));
    }
  }
}
