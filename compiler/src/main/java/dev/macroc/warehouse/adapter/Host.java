package dev.macroc.warehouse.adapter;

import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.value.Arguments;
import java.util.Map;

/** What an {@link Adapter} needs from the render that holds it. */
public interface Host {
  /** Calls the macro that a bare {@code name} means, so that a project's override is used. */
  Object callMacro(String name, Arguments arguments);

  /** The project's quoting. */
  Quoting quoting();

  /** dbt's {@code target}. */
  Map<String, Object> target();

  /** The {@code flags} of dbt_project.yml. */
  Map<String, Object> behaviourFlags();

  /** A text that this render made, with as much as is known of where it was written. */
  Rendered trace(String text);
}
