package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;

import com.google.common.collect.Lists;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.library.Json;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.Undefined;
import dev.macroc.project.TargetKeys;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node's config: dbt's defaults under every layer that sets a key. It is immutable. */
public final class Config {
  private final Dict defaults;
  private final Dict explicit;

  private Config(Dict defaults, Dict explicit) {
    this.defaults = defaults;
    this.explicit = explicit;
  }

  /** Merges layers, from the least specific to the most. */
  public static Config of(ResourceType type, Dialect dialect, List<Map<?, ?>> layers) {
    Config config = new Config(ConfigDefaults.of(type), new Dict());
    Map<String, String> aliases = TargetKeys.aliases(dialect);
    for (Map<?, ?> layer : layers) {
      for (Map.Entry<?, ?> setting : layer.entrySet()) {
        String key = canonical(Py.str(setting.getKey()), aliases);
        config.explicit.put(key, config.merged(key, setting.getValue()));
      }
    }
    if (type == ResourceType.TEST) {
      config.reconcileStoredFailures();
    } else if (config.get("incremental_strategy").equals("microbatch")) {
      config.explicit.computeIfPresent("begin", (key, written) -> moment(written));
    }
    return config;
  }

  /** The value of a key, or None. */
  public Object get(String key) {
    return Py.orNone(find(key));
  }

  /** The value of a key that is set or has a default, or else null. */
  public @Nullable Object find(String key) {
    Object value = explicit.get(key);
    return value == null ? defaults.get(key) : value;
  }

  public @Nullable String string(String key) {
    return get(key) == NONE ? null : Py.str(get(key));
  }

  public List<String> strings(String key) {
    return Lists.transform(listOf(get(key)), Py::str);
  }

  /** A value that is a dict, or an empty one. */
  public Map<?, ?> map(String key) {
    return get(key) instanceof Map<?, ?> map ? map : Map.of();
  }

  /** The SQL of the pre-hooks and then of the post-hooks, unrendered. */
  public List<String> hooks() {
    List<String> hooks = new ArrayList<>();
    for (String key : List.of("pre-hook", "post-hook")) {
      for (Object hook : listOf(get(key))) {
        hooks.add(Py.str(Py.orNone(((Map<?, ?>) hook).get("sql"))));
      }
    }
    return hooks;
  }

  /** Every key with its value. */
  public Dict all() {
    Dict all = new Dict(defaults);
    all.putAll(explicit);
    return all;
  }

  /** As {@link #all}, but nothing is copied to look up a key. */
  public Map<String, Object> view() {
    return new AbstractMap<>() {
      @Override
      public @Nullable Object get(Object key) {
        return find(Py.str(key));
      }

      @Override
      public boolean containsKey(Object key) {
        return get(key) != null;
      }

      @Override
      public Set<Entry<String, Object>> entrySet() {
        Map<String, Object> copy = new LinkedHashMap<>();
        all().forEach((key, value) -> copy.put(Py.str(key), value));
        return copy.entrySet();
      }
    };
  }

  /** This config with {@code enabled} off. */
  Config disabled() {
    Dict off = new Dict(explicit);
    off.put("enabled", false);
    return new Config(defaults, off);
  }

  /** The keys that some layer sets. */
  public Map<Object, Object> explicit() {
    return Collections.unmodifiableMap(explicit);
  }

  /** Whether dbt itself defines the key for this kind of node. */
  public boolean isStandard(Object key) {
    return defaults.containsKey(key);
  }

  private static String canonical(String key, Map<String, String> aliases) {
    return switch (key) {
      case "pre_hook" -> "pre-hook";
      case "post_hook" -> "post-hook";
      default -> aliases.getOrDefault(key, key);
    };
  }

  private Object merged(String key, Object value) {
    if (!isStandard(key)) {
      return value;
    }
    return switch (key) {
      case "tags", "packages" -> concat(get(key), listOf(value));
      case "pre-hook", "post-hook" ->
          concat(get(key), listOf(value).stream().map(Config::hook).toList());
      case "meta", "quoting", "column_types", "docs", "contract" ->
          updated(map(key), dictOf(key, value));
      case "snapshot_meta_column_names", "latest_version_pointer" ->
          updated(dictOf(key, Py.orNone(defaults.get(key))), dictOf(key, value));

      case "freshness" -> value instanceof Map<?, ?> limits ? updated(map(key), limits) : value;
      // YAML makes a number of a name such as 2024, and dbt makes text of it again.
      case "alias", "schema", "database", "target_schema", "target_database" ->
          value instanceof Number || value instanceof Boolean ? Py.str(value) : value;
      case "grants" -> grants(dictOf(key, value));
      default -> value;
    };
  }

  private static Object moment(Object written) {
    String text = Py.str(written).replace(' ', 'T');
    try {
      return PyDateTime.of(LocalDateTime.parse(text.contains("T") ? text : text + "T00:00"), null);
    } catch (DateTimeException leftToWhatUsesIt) {
      return written;
    }
  }

  private Dict grants(Map<?, ?> layer) {
    Dict grants = new Dict(map("grants"));
    layer.forEach(
        (written, grantees) -> {
          String privilege = Py.str(written);
          boolean adds = privilege.startsWith("+");
          String name = adds ? privilege.substring(1) : privilege;
          grants.put(name, concat(adds ? Py.orNone(grants.get(name)) : NONE, listOf(grantees)));
        });
    return grants;
  }

  /**
   * A hook is SQL, a dict, or a dict as JSON, which is what {@code after_commit} and its kin give.
   */
  private static Object hook(Object written) {
    Object hook =
        written instanceof String text && text.stripLeading().startsWith("{\"")
            ? Json.loads(text)
            : written;
    Dict defaults = Dict.of("sql", hook, "transaction", true, "index", NONE);
    if (hook instanceof Map<?, ?> fields && fields.containsKey("sql")) {
      return updated(defaults, fields);
    }
    Undefined.refuse(hook);
    if (Py.asString(hook) == null) {
      throw new Fault(
          "invalid-config", "a hook must be SQL or have the key 'sql', but got " + Py.repr(hook));
    }
    return defaults;
  }

  /** Either of a test's two keys for storing failures implies the other. */
  private void reconcileStoredFailures() {
    if (get("store_failures_as") != NONE) {
      explicit.put("store_failures", !get("store_failures_as").equals("ephemeral"));
    } else if (get("store_failures") instanceof Boolean stored) {
      explicit.put("store_failures_as", stored ? "table" : "ephemeral");
    }
  }

  private static List<?> listOf(Object value) {
    if (value instanceof Tuple tuple) {
      return tuple.items();
    }
    return value instanceof List<?> list ? list : value == NONE ? List.of() : List.of(value);
  }

  private static Map<?, ?> dictOf(String key, Object value) {
    if (value instanceof Map<?, ?> map) {
      return map;
    }
    if (value != NONE) {
      throw new Fault(
          "invalid-config", "the config '" + key + "' must be a dict, but got " + Py.repr(value));
    }
    return Map.of();
  }

  private static List<Object> concat(Object earlier, List<?> later) {
    List<Object> all = new ArrayList<>(listOf(earlier));
    all.addAll(later);
    return all;
  }

  private static Dict updated(Map<?, ?> earlier, Map<?, ?> later) {
    Dict all = new Dict(earlier);
    all.putAll(later);
    return all;
  }
}
