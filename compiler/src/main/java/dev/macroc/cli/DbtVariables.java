package dev.macroc.cli;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives dbt's flags their defaults from dbt's environment variables. */
final class DbtVariables implements IDefaultValueProvider {
  private static final Set<String> FLAGS =
      Set.of(
          "--project-dir",
          "--profiles-dir",
          "--profile",
          "--target",
          "--target-path",
          "--full-refresh",
          "--quiet",
          "--write-json",
          "--indirect-selection");

  private final Map<String, String> environment;

  DbtVariables(Map<String, String> environment) {
    this.environment = environment;
  }

  @Override
  public @Nullable String defaultValue(ArgSpec argument) {
    if (!(argument instanceof OptionSpec option) || !FLAGS.contains(option.longestName())) {
      return null;
    }
    String name = option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
    String value =
        environment.getOrDefault("DBT_ENGINE_" + name, environment.getOrDefault("DBT_" + name, ""));
    if (value.isEmpty()) {
      return null;
    }
    return option.typeInfo().isBoolean()
        ? String.valueOf(value.matches("(?i)1|t|true|y|yes|on"))
        : value;
  }
}
