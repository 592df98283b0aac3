package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.PyObject;
import java.time.LocalDate;

public record PyDate(LocalDate date) implements PyObject {
  public static PyDate of(LocalDate date) {
    return new PyDate(date);
  }

  public String typeName() {
    return "date";
  }

  public String str() {
    return date.toString();
  }
}
