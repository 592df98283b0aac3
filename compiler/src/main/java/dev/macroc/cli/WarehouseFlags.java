package dev.macroc.cli;

import dev.macroc.Options;
import dev.macroc.warehouse.Scenario;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what the warehouse holds. */
final class WarehouseFlags {
  enum Mode {
    DESCRIBED,
    EMPTY
  }

  @Option(
      names = "--scenario",
      paramLabel = "NAME",
      description = "first-run (default), incremental or full-refresh.")
  @Nullable Scenario scenario;

  @Option(
      names = {"-f", "--full-refresh"},
      description = "The same as --scenario full-refresh.")
  boolean fullRefresh;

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

  Options applyTo(Options options) {
    return options
        .scenario(
            fullRefresh
                ? Scenario.FULL_REFRESH
                : Objects.requireNonNullElse(scenario, Scenario.FIRST_RUN))
        .emptyWarehouse(mode == Mode.EMPTY)
        .catalog(catalog);
  }
}
