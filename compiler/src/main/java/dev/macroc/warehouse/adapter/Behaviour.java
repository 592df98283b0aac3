package dev.macroc.warehouse.adapter;

import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code adapter.behavior}: the project's flags, over the adapters' defaults. */
record Behaviour(Map<String, Object> flags) implements PyObject {
  private static final Set<String> ON_BY_DEFAULT =
      Set.of(
          "postgres_skip_autocommit_transaction_statements",
          "bigquery_use_standard_sql_for_partitions");

  @Override
  public String typeName() {
    return "Behavior";
  }

  @Override
  public Flag attribute(String name) {
    return new Flag(Py.isTrue(flags.getOrDefault(name, ON_BY_DEFAULT.contains(name))));
  }

  record Flag(boolean isTrue) implements PyObject {
    @Override
    public String typeName() {
      return "BehaviorFlagRendered";
    }

    @Override
    public @Nullable Object attribute(String name) {
      return (name.equals("no_warn") || name.equals("setting")) ? isTrue : null;
    }
  }
}
