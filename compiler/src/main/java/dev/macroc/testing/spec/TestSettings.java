package dev.macroc.testing.spec;

import dev.macroc.jinja.value.Py;
import dev.macroc.project.Moments;
import dev.macroc.project.Settings;
import dev.macroc.project.yaml.Yaml;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@code test} section of macroc.yml: all that a test can see of the world outside the project.
 * Goldens hold its defaults, so those must never change.
 *
 * @param target the value of {@code target.name}
 * @param exclude selectors of the nodes that get no golden
 */
public record TestSettings(
    Map<Object, Object> vars,
    Map<String, String> envVars,
    String target,
    Instant now,
    List<String> exclude,
    boolean emptyWarehouse) {
  private static final Instant NOW = Instant.ofEpochSecond(1_736_942_400); // 2025-01-15 12:00 UTC

  public static TestSettings read(Settings settings) {
    Yaml test =
        settings
            .section("test")
            .allowOnly("vars", "env_vars", "target", "now", "exclude", "warehouse");
    return new TestSettings(
        test.get("vars").dict(),
        envVars(test.get("env_vars")),
        test.get("target").stringOr("dev"),
        test.has("now") ? moment(test.get("now")) : NOW,
        test.get("exclude").strings(),
        isEmpty(test.get("warehouse")));
  }

  private static boolean isEmpty(Yaml warehouse) {
    return switch (warehouse.stringOr("described")) {
      case "described" -> false;
      case "empty" -> true;
      default -> throw warehouse.fault("'warehouse' must be described or empty");
    };
  }

  /** A variable is text, so {@code true} and {@code 010} stay as they are written. */
  static Map<String, String> envVars(Yaml written) {
    Map<String, String> variables = new LinkedHashMap<>();
    written
        .entries()
        .forEach(
            (name, value) -> {
              String text = value.string();
              variables.put(
                  Py.str(name), value.value() instanceof String ? text : value.span().text());
            });
    return variables;
  }

  private static Instant moment(Yaml written) {
    return Moments.parse(written.string())
        .orElseThrow(() -> written.fault("'now' takes a time such as 2024-01-31T12:00:00Z"));
  }
}
