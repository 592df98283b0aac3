package dev.macroc.project;

/** The kinds of folder that dbt_project.yml lists. */
public enum Folders {
  MODELS("model-paths", "models"),
  SEEDS("seed-paths", "seeds"),
  SNAPSHOTS("snapshot-paths", "snapshots"),
  ANALYSES("analysis-paths", "analyses"),
  MACROS("macro-paths", "macros"),
  TESTS("test-paths", "tests"),
  FUNCTIONS("function-paths", "functions");

  final String key;
  final String byDefault;

  Folders(String key, String byDefault) {
    this.key = key;
    this.byDefault = byDefault;
  }
}
