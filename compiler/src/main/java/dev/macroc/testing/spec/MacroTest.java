package dev.macroc.testing.spec;

import dev.macroc.compile.node.Code;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code macro_tests}. It is read once and shared by all dialects. It calls {@code
 * macro}, or else renders {@code render}, or else renders {@code model}; what is not written is an
 * absent value.
 *
 * @param span where its name is written
 * @param snippet the text of {@code render}
 * @param dialects those that it is limited to, or none
 * @param given its fixtures, which each dialect reads for itself
 * @param byDialect what it expects in place of {@code expectation} on some dialects
 */
public record MacroTest(
    String name,
    Span span,
    Yaml macro,
    Yaml args,
    Yaml render,
    @Nullable Code snippet,
    Yaml model,
    List<Dialect> dialects,
    Scenario scenario,
    Overrides overrides,
    Yaml given,
    boolean validate,
    Expectation expectation,
    Map<Dialect, Expectation> byDialect) {

  /**
   * As in dbt's unit tests, these hold for the test's own render and not for the nodes it reads.
   */
  public record Overrides(Yaml vars, Map<String, String> envVars, Yaml macros) {}

  /** Whether it asks for a dialect itself, and so runs there whatever the project's are. */
  public boolean names(Dialect dialect) {
    return dialects.contains(dialect) || byDialect.containsKey(dialect);
  }

  /**
   * What it expects on a dialect, or nothing if it does not run there. Rows are checked on DuckDB
   * in every run, and on another dialect only if the test names it.
   */
  public Optional<Expectation> on(Dialect dialect, Dialects run) {
    if (names(dialect)) {
      return run.admits(dialect)
          ? Optional.of(byDialect.getOrDefault(dialect, expectation))
          : Optional.empty();
    }
    if (!dialects.isEmpty()) {
      return Optional.empty();
    }
    if (dialect == Dialect.DUCKDB) {
      return run.covers(dialect) ? Optional.of(expectation) : expectation.rowsAlone();
    }
    return run.covers(dialect) ? expectation.withoutRows() : Optional.empty();
  }
}
