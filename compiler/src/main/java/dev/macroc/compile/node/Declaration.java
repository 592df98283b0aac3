package dev.macroc.compile.node;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.PackageFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as its files declare it, before any of its SQL is rendered.
 *
 * @param path what dbt calls the node's {@code path}, which for some kinds is made up
 * @param place where messages about the whole node point
 * @param properties what a properties file says of it
 */
public record Declaration(
    ResourceType type,
    String id,
    String name,
    PackageFile file,
    String path,
    List<String> fqn,
    Span place,
    @Nullable Code code,
    @Nullable Properties properties,
    @Nullable Detail detail) {

  /** What only some kinds of node have. */
  public sealed interface Detail permits Version, SourceTable, HookIndex, GenericTest {}

  /** One version of a model, with the {@code config} that is its alone. */
  public record Version(Object version, Object latest) implements Detail {
    public boolean isLatest() {
      return Py.str(version).equals(Py.str(latest));
    }
  }

  /** A table of the source that {@code source} describes. */
  public record SourceTable(Properties source) implements Detail {}

  /** An {@code on-run-start} or {@code on-run-end} hook. */
  public record HookIndex(String moment, int index) implements Detail {}

  public static String id(ResourceType type, PackageFile file, String name) {
    return type + "." + file.owner().name() + "." + name;
  }

  /** A fully qualified name: the package, the folders, and then {@code tail}. */
  public static List<String> fqn(PackageFile file, List<String> folders, String... tail) {
    List<String> fqn = new ArrayList<>();
    fqn.add(file.owner().name());
    fqn.addAll(folders);
    Collections.addAll(fqn, tail);
    return fqn;
  }

  public String packageName() {
    return file.owner().name();
  }

  public boolean isPython() {
    return path.endsWith(".py");
  }

  public @Nullable Version version() {
    return detail instanceof Version version ? version : null;
  }

  public @Nullable GenericTest test() {
    return detail instanceof GenericTest test ? test : null;
  }

  /** The name of the source, for a source's table. */
  public @Nullable String sourceName() {
    return detail instanceof SourceTable table ? table.source().name() : null;
  }

  public Diagnostic.Subject subject() {
    return new Diagnostic.Subject(id, file.content().path());
  }

  /** Two declarations may agree in every name and still be two, so each equals only itself. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
