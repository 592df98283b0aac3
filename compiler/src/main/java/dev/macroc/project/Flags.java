package dev.macroc.project;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.PyObject;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** dbt's {@code flags}. Those that macroc has no option for hold dbt's defaults. */
public record Flags(Supplier<String> command, boolean fullRefresh) implements PyObject {
  @Override
  public String typeName() {
    return "Namespace";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "WHICH" -> command.get();
      case "FULL_REFRESH" -> fullRefresh;
      case "INVOCATION_COMMAND" -> "dbt " + command.get();
      case "INDIRECT_SELECTION" -> "eager";
      case "LOG_FORMAT" -> "default";
      case "PRINTER_WIDTH" -> 80L;
      case "TARGET_PATH", "WARN_ERROR", "NO_PRINT" -> NONE;
      case "INTROSPECT",
          "PARTIAL_PARSE",
          "STATIC_PARSER",
          "USE_COLORS",
          "VERSION_CHECK",
          "WRITE_JSON" ->
          true;
      case "CACHE_SELECTED_ONLY",
          "DEBUG",
          "EMPTY",
          "FAIL_FAST",
          "LOG_CACHE_EVENTS",
          "QUIET",
          "REQUIRE_SQL_HEADER_IN_TEST_CONFIGS",
          "SEND_ANONYMOUS_USAGE_STATS",
          "STORE_FAILURES",
          "USE_EXPERIMENTAL_PARSER" ->
          false;
      default -> null;
    };
  }
}
