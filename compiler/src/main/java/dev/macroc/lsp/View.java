package dev.macroc.lsp;

import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.Scenario;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A way to look at a file. A null is as the server was started. */
record View(Path file, @Nullable Dialect dialect, @Nullable Scenario scenario, Mode mode) {
  enum Mode {
    COMPILED,
    PLAN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static View of(Path file) {
    return new View(file, null, null, Mode.COMPILED);
  }

  static View of(@Nullable PreviewParams params) {
    if (params == null) {
      throw Requests.invalid("the parameters are missing");
    }
    return new View(
        Requests.file(params.textDocument()),
        chosen("dialect", params.dialect(), Dialect.values()),
        chosen("scenario", params.scenario(), Scenario.values()),
        Objects.requireNonNullElse(chosen("mode", params.mode(), Mode.values()), Mode.COMPILED));
  }

  /** A relative path for a file that holds this view, such as {@code 1f3a/orders.plan.sql}. */
  String fileName() {
    String stem = file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    return Integer.toHexString(file.hashCode())
        + "/"
        + Stream.of(stem, dialect, scenario, mode, "sql")
            .filter(Objects::nonNull)
            .map(String::valueOf)
            .collect(Collectors.joining("."));
  }

  private static <T> @Nullable T chosen(String setting, @Nullable String name, T[] choices) {
    return name == null
        ? null
        : Arrays.stream(choices)
            .filter(choice -> choice.toString().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    Requests.invalid(
                        setting
                            + " is one of "
                            + Arrays.toString(choices)
                            + ", not '"
                            + name
                            + "'"));
  }
}
