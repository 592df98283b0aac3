package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.project.Digests;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the {@code indexes} config.
 *
 * @param type Postgres's index method, or None
 */
record IndexConfig(List<String> columns, boolean unique, Object type) implements PyObject {
  static IndexConfig parse(Dialect dialect, Map<?, ?> raw) {
    ConfigReader index = new ConfigReader(raw);
    index.allowOnly(
        "an index on " + dialect,
        dialect == Dialect.DUCKDB
            ? List.of("columns", "unique")
            : List.of("columns", "unique", "type"));
    if (!(index.get("columns") instanceof List<?>) || !index.isTrue("columns")) {
      throw ConfigReader.invalid("an index needs a list of columns, unlike " + Py.repr(raw));
    }
    return new IndexConfig(index.texts("columns"), index.isTrue("unique"), index.get("type"));
  }

  @Override
  public String typeName() {
    return "IndexConfig";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "columns" -> new ArrayList<>(columns);
      case "unique" -> unique;
      case "type" -> type;
      case "render" -> Builtin.of("render(relation)", args -> nameOn(args.str("relation")));
      default -> null;
    };
  }

  /** dbt hashes the clock in too. Without it a plan is the same each time. */
  private String nameOn(String relation) {
    String method = type == NONE ? "" : Py.str(type);
    String identity = String.join("_", columns) + "_" + relation + "_" + unique + "_" + method;
    return Digests.md5(identity.getBytes(UTF_8));
  }
}
