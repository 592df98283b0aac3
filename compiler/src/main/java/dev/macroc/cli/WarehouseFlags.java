package dev.macroc.cli;

import dev.macroc.Options;
import dev.macroc.warehouse.Scenario;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what the warehouse holds. */
final class WarehouseFlags {
  @Option(
      names = "--scenario",
      paramLabel = "NAME",
      description = "first-run (default), incremental or full-refresh.")
  @Nullable Scenario scenario;

  @Option(
      names = {"-f", "--full-refresh"},
      description = "The same as --scenario full-refresh.")
  boolean fullRefresh;

  @Mixin final DescriptionFlags description = new DescriptionFlags();

  Options applyTo(Options options) {
    return options
        .scenario(
            fullRefresh
                ? Scenario.FULL_REFRESH
                : Objects.requireNonNullElse(scenario, Scenario.FIRST_RUN))
        .emptyWarehouse(description.isEmpty())
        .catalog(description.catalog);
  }
}
