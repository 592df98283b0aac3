package dev.macroc.project;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is being compiled for.
 *
 * @param database null on Spark, which has none
 * @param settings dbt's {@code target}, which holds no credential
 * @param assumed whether neither a profile nor an option chose the dialect
 */
public record Target(
    String name,
    Dialect dialect,
    @Nullable String database,
    String schema,
    Map<String, Object> settings,
    boolean assumed) {

  /**
   * A profile's settings. One that cannot be known offline fails only the template that reads it.
   */
  static final class Settings extends AbstractMap<String, Object> {
    private final Map<String, Object> known;
    private final Map<String, Diagnostic> unknown;

    Settings(Map<String, Object> known, Map<String, Diagnostic> unknown) {
      this.known = Collections.unmodifiableMap(known);
      this.unknown = unknown;
    }

    @Override
    public @Nullable Object get(Object key) {
      Diagnostic problem = unknown.get(key);
      if (problem != null) {
        throw problem.fault();
      }
      return known.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
      return known.containsKey(key) || unknown.containsKey(key);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
      return known.entrySet();
    }
  }
}
