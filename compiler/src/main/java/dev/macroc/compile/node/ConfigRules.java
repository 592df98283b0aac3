package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;

import com.google.common.collect.Iterables;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Undefined;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The configs that dbt refuses, and whose SQL would therefore be a guess.
 *
 * @param placeOf where a key was set
 */
public record ConfigRules(Config config, Function<String, @Nullable Span> placeOf) {
  private static final List<String> NAMES =
      List.of("alias", "schema", "database", "target_schema", "target_database");

  /** Checks the keys that decide whether a node exists and what it is called. */
  public void checkIdentity() {
    expect("enabled", config.get("enabled") instanceof Boolean, "true or false");
    expect(
        "materialized",
        !config.isStandard("materialized") || isText(config.get("materialized")),
        "a name");
    for (String key : NAMES) {
      expect(
          key,
          !config.isStandard(key) || config.get(key) == NONE || isText(config.get(key)),
          "a name");
    }
    expect("tags", Iterables.all(Py.iterate(config.get("tags")), ConfigRules::isText), "names");
  }

  /** Checks the keys that matter only to an enabled node itself. */
  public void checkSettings(ResourceType type) {
    if (type == ResourceType.SNAPSHOT) {
      checkSnapshot();
    } else if (type == ResourceType.TEST) {
      String severity = Py.str(config.get("severity")).toLowerCase(Locale.ROOT);
      expect("severity", severity.equals("warn") || severity.equals("error"), "warn or error");
    } else if (type == ResourceType.SEED) {
      expect("materialized", config.get("materialized").equals("seed"), "seed");
    }
  }

  private void checkSnapshot() {
    require("strategy", "a snapshot");
    require("unique_key", "a snapshot");
    if (config.get("strategy").equals("timestamp")) {
      require("updated_at", "a snapshot with the timestamp strategy");
      expect(
          "check_cols", !Py.isTrue(config.get("check_cols")), "unset with the timestamp strategy");
    } else if (config.get("strategy").equals("check")) {
      require("check_cols", "a snapshot with the check strategy");
      Object columns = config.get("check_cols");
      expect("check_cols", columns.equals("all") || !isText(columns), "'all' or a list of columns");
    }
  }

  private static boolean isText(Object value) {
    return Py.asString(value) != null;
  }

  private void require(String key, String subject) {
    if (!Py.isTrue(config.get(key))) {
      throw new Fault("invalid-config", subject + " needs the config '" + key + "'");
    }
  }

  private void expect(String key, boolean holds, String expected) {
    if (!holds) {
      Undefined.refuse(config.get(key));
      throw Diagnostic.error(
              "invalid-config",
              "the config '"
                  + key
                  + "' must be "
                  + expected
                  + ", but is "
                  + Py.repr(config.get(key)))
          .at(placeOf.apply(key))
          .fault();
    }
  }
}
