package dev.macroc.compile;

import dev.macroc.jinja.RenderOptions;
import dev.macroc.warehouse.Description;
import dev.macroc.warehouse.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * How the execute phase runs.
 *
 * @param description what is known of the warehouse, or null for an empty one
 * @param render among other things, whether to keep source maps
 */
public record CompileOptions(
    Scenario scenario, @Nullable Description description, RenderOptions render) {
  public CompileOptions withScenario(Scenario other) {
    return new CompileOptions(other, description, render);
  }

  public CompileOptions withRender(RenderOptions other) {
    return new CompileOptions(scenario, description, other);
  }
}
