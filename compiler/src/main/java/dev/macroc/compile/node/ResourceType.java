package dev.macroc.compile.node;

import java.util.Locale;

/** The kinds of thing that a dbt project defines. */
public enum ResourceType {
  MODEL("models"),
  SEED("seeds"),
  SNAPSHOT("snapshots"),
  ANALYSIS("analyses"),
  TEST("data_tests"),
  OPERATION("models"),
  SQL_OPERATION("models"),
  FUNCTION("functions"),
  SOURCE("sources"),
  EXPOSURE("exposures"),
  METRIC("metrics"),
  SEMANTIC_MODEL("semantic_models"),
  SAVED_QUERY("saved_queries"),
  UNIT_TEST("unit_tests"),
  GROUP("groups");

  private final String id = name().toLowerCase(Locale.ROOT);
  private final String section;

  ResourceType(String section) {
    this.section = section;
  }

  /** The key under which YAML files describe or configure this kind. */
  public String section() {
    return section;
  }

  /** Whether {@code ref} can name it. */
  public boolean isRefable() {
    return this == MODEL || this == SEED || this == SNAPSHOT;
  }

  /** Whether dbt lists it under {@code nodes}, rather than in a section of its own. */
  public boolean isListedAsNode() {
    return compareTo(FUNCTION) < 0;
  }

  /** The key under which the manifest and {@code graph} list this kind. */
  public String listing() {
    return isListedAsNode() ? "nodes" : section;
  }

  /** Whether it is YAML alone, with no relation and no SQL. */
  public boolean isDescriptive() {
    return compareTo(SOURCE) > 0;
  }

  @Override
  public String toString() {
    return id;
  }
}
