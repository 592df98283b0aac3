package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Undefined;
import java.util.List;
import java.util.Locale;

/** The configs that dbt refuses, and whose SQL would therefore be a guess. */
public final class ConfigRules {
  private static final List<String> NAMES =
      List.of("alias", "schema", "database", "target_schema", "target_database");

  private ConfigRules() {}

  /** Checks the keys that decide whether a node exists and what it is called. */
  public static void checkIdentity(Config config) {
    expect(config, "enabled", config.get("enabled") instanceof Boolean, "true or false");
    expect(
        config,
        "materialized",
        !config.isStandard("materialized") || isText(config.get("materialized")),
        "a name");
    for (String key : NAMES) {
      expect(
          config,
          key,
          !config.isStandard(key) || config.get(key) == NONE || isText(config.get(key)),
          "a name");
    }
    expect(
        config,
        "tags",
        Py.toList(config.get("tags")).stream().allMatch(ConfigRules::isText),
        "names");
  }

  /** Checks the keys that matter only to an enabled node itself. */
  public static void checkSettings(ResourceType type, Config config) {
    if (type == ResourceType.SNAPSHOT) {
      checkSnapshot(config);
    } else if (type == ResourceType.TEST) {
      String severity = Py.str(config.get("severity")).toLowerCase(Locale.ROOT);
      expect(
          config, "severity", severity.equals("warn") || severity.equals("error"), "warn or error");
    } else if (type == ResourceType.SEED) {
      expect(config, "materialized", config.get("materialized").equals("seed"), "seed");
    }
  }

  private static void checkSnapshot(Config config) {
    require(config, "strategy", "a snapshot");
    require(config, "unique_key", "a snapshot");
    if (config.get("strategy").equals("timestamp")) {
      require(config, "updated_at", "a snapshot with the timestamp strategy");
      expect(
          config,
          "check_cols",
          !Py.isTrue(config.get("check_cols")),
          "unset with the timestamp strategy");
    } else if (config.get("strategy").equals("check")) {
      require(config, "check_cols", "a snapshot with the check strategy");
      Object columns = config.get("check_cols");
      expect(
          config,
          "check_cols",
          columns.equals("all") || !isText(columns),
          "'all' or a list of columns");
    }
  }

  private static boolean isText(Object value) {
    return Py.asString(value) != null;
  }

  private static void require(Config config, String key, String subject) {
    if (!Py.isTrue(config.get(key))) {
      throw new Fault("invalid-config", subject + " needs the config '" + key + "'");
    }
  }

  private static void expect(Config config, String key, boolean holds, String expected) {
    if (!holds) {
      Undefined.refuse(config.get(key));
      throw new Fault(
          "invalid-config",
          "the config '" + key + "' must be " + expected + ", but is " + Py.repr(config.get(key)));
    }
  }
}
