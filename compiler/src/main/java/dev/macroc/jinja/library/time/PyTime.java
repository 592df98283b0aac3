package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Order;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Python's {@code time}. */
record PyTime(LocalTime time, @Nullable TzInfo zone) implements PyObject {
  private static final Methods<PyTime> METHODS =
      Methods.of(
          PyTime::call,
          "dst()",
          "isoformat(timespec='auto')",
          "replace(hour=, minute=, second=, microsecond=, tzinfo=)",
          "strftime(format)",
          "tzname()",
          "utcoffset()");

  private Object call(Args args) {
    return switch (args.function()) {
      case "isoformat" -> isoFormat(args.string("timespec"));
      case "replace" -> new PyTime(Fields.time(args, time), Fields.zone(args, "tzinfo", zone));
      case "strftime" -> format(args.string("format"));
      default -> TzInfo.describe(steadyZone(), args.function());
    };
  }

  /** Without a date, a zone whose offset changes has none. */
  private @Nullable TzInfo steadyZone() {
    return zone == null || zone.changes() ? null : zone;
  }

  private PyDateTime onSomeDay() {
    return new PyDateTime(LocalDate.of(1900, 1, 1).atTime(time), steadyZone(), ZoneOffset.UTC);
  }

  private String isoFormat(String timespec) {
    return IsoFormat.time(time, timespec) + IsoFormat.offset(steadyZone());
  }

  @Override
  public String typeName() {
    return "time";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "hour" -> (long) time.getHour();
      case "minute" -> (long) time.getMinute();
      case "second" -> (long) time.getSecond();
      case "microsecond" -> time.getNano() / 1000L;
      case "tzinfo" -> Py.orNone(zone);
      case "fold" -> 0L;
      default -> METHODS.bind(this, name);
    };
  }

  @Override
  public @Nullable Order order(Object other) {
    return other instanceof PyTime that ? onSomeDay().order(that.onSomeDay()) : null;
  }

  @Override
  public String format(String spec) {
    return Strftime.format(spec, onSomeDay());
  }

  @Override
  public String str() {
    return isoFormat("auto");
  }

  @Override
  public String repr() {
    return "datetime.time(" + Fields.repr(time, zone) + ")";
  }

  @Override
  public boolean equals(Object other) {
    return order(other) == Order.EQUAL;
  }

  @Override
  public int hashCode() {
    return onSomeDay().hashCode();
  }
}
