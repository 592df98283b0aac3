package dev.macroc.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what is known of the warehouse, in whichever scenario. */
final class DescriptionFlags {
  enum Mode {
    DESCRIBED,
    EMPTY
  }

  @Option(
      names = "--warehouse",
      paramLabel = "MODE",
      description = "described (default), or empty for what dbt gives on an empty database.")
  Mode mode = Mode.DESCRIBED;

  @Option(
      names = "--catalog",
      paramLabel = "FILE",
      description = "A catalog.json from dbt docs generate, for what the project does not tell.")
  @Nullable Path catalog;

  boolean isEmpty() {
    return mode == Mode.EMPTY;
  }
}
