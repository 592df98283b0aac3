package dev.macroc.warehouse;

import dev.macroc.warehouse.fixture.Catalog;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.List;

/**
 * What is known of a warehouse beyond the project's own files.
 *
 * @param fixtures of two for the same relation or query, the earlier wins
 * @param trustsSourceYaml whether a source's YAML may stand for its columns
 */
public record Description(List<Fixture> fixtures, Catalog catalog, boolean trustsSourceYaml) {
  public static final Description NONE = new Description(List.of(), Catalog.EMPTY, true);
}
