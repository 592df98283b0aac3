package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.PyObject;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

public record PyDateTime(LocalDateTime local) implements PyObject {
  public static PyDateTime of(LocalDateTime local, @Nullable ZoneOffset offset) {
    return new PyDateTime(local);
  }

  public static PyDateTime utc(Instant instant) {
    return of(LocalDateTime.ofInstant(instant, ZoneOffset.UTC), ZoneOffset.UTC);
  }

  public String typeName() {
    return "datetime";
  }
}
