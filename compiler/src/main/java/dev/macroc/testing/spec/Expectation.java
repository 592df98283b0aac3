package dev.macroc.testing.spec;

import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.fixture.DataReader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a macro test expects on one dialect. Each part that is not null must hold.
 *
 * @param value which may be YAML's null, for a macro that returns none
 * @param error a part of the message that the render must fail with
 * @param rows the keys that give a table
 */
public record Expectation(
    @Nullable Yaml sql,
    boolean golden,
    @Nullable Yaml value,
    @Nullable Yaml error,
    @Nullable Yaml rows) {
  private static final List<String> OWN_KEYS = List.of("sql", "golden", "value", "error");
  static final List<String> KEYS =
      Stream.concat(OWN_KEYS.stream(), DataReader.KEYS.stream()).toList();

  /** With nothing written, a test expects its golden. */
  static Expectation read(Yaml written) {
    written.allowOnly(KEYS.toArray(String[]::new));
    if (written.entries().isEmpty()) {
      return new Expectation(null, true, null, null, null);
    }
    Yaml rows = written.without(OWN_KEYS);
    Expectation expectation =
        new Expectation(
            text(written, "sql"),
            written.get("golden").booleanOr(false),
            written.entries().get("value"),
            text(written, "error"),
            rows.entries().isEmpty() ? null : rows);
    Yaml error = expectation.error();
    if (error != null && written.entries().size() > 1) {
      throw error.fault("a test that expects an error can expect nothing else");
    }
    if (error != null && error.string().isBlank()) {
      throw error.fault("'error' needs a part of the message");
    }
    if (expectation.isEmpty()) {
      throw written.fault("this expects nothing");
    }
    return expectation;
  }

  private static @Nullable Yaml text(Yaml written, String key) {
    Yaml value = written.entries().get(key);
    if (value != null && (value.isAbsent() || value.isList() || value.isMapping())) {
      throw value.fault("'" + key + "' takes text; to vary it, write DIALECT: {" + key + ": ...}");
    }
    return value;
  }

  /** Whether the result is taken for SQL. */
  public boolean isOfSql() {
    return sql != null || golden || rows != null;
  }

  Optional<Expectation> rowsAlone() {
    return new Expectation(null, false, null, null, rows).ifAny();
  }

  Optional<Expectation> withoutRows() {
    return new Expectation(sql, golden, value, error, null).ifAny();
  }

  private Optional<Expectation> ifAny() {
    return isEmpty() ? Optional.empty() : Optional.of(this);
  }

  private boolean isEmpty() {
    return !isOfSql() && value == null && error == null;
  }
}
