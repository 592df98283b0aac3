package dev.macroc.warehouse;

import dev.macroc.diagnostic.Fault;
import dev.macroc.project.Project;
import dev.macroc.project.Settings;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.fixture.Catalog;
import dev.macroc.warehouse.fixture.Fixture;
import dev.macroc.warehouse.fixture.FixtureReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a warehouse beyond the project's own files.
 *
 * @param fixtures of two for the same relation or query, the earlier wins
 * @param trustsSourceYaml whether a source's YAML may stand for its columns
 */
public record Description(List<Fixture> fixtures, Catalog catalog, boolean trustsSourceYaml) {
  public static final Description NONE = new Description(List.of(), Catalog.EMPTY, true);

  /**
   * What a project's macroc.yml says.
   *
   * @param catalog a catalog.json to use in place of any that it names
   */
  public static Description read(Project project, @Nullable Path catalog) {
    Settings settings = project.settings();
    Yaml fixtures = settings.section("fixtures");
    return new Description(
        fixtures.isAbsent() ? List.of() : new FixtureReader(project).read(fixtures),
        catalog != null ? Catalog.read(catalog.toString(), catalog) : namedCatalog(project),
        settings.section("trust_source_yaml").booleanOr(true));
  }

  private static Catalog namedCatalog(Project project) {
    Yaml name = project.settings().section("catalog");
    name.strings().forEach(path -> project.workspace().dependOn(Path.of(path)));
    try {
      return name.isAbsent()
          ? Catalog.EMPTY
          : Catalog.read(name.string(), project.workspace().root().resolve(name.string()));
    } catch (Fault fault) {
      throw fault.diagnostic().at(name.span()).fault();
    }
  }

  /** This description, with fixtures that win over its own. */
  public Description under(List<Fixture> given) {
    return new Description(
        Stream.concat(given.stream(), fixtures.stream()).toList(), catalog, trustsSourceYaml);
  }
}
