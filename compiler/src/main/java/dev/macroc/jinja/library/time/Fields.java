package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.PyError;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the fields of dates and times from a call's arguments, and writes them as a repr does. */
final class Fields {
  static final LocalDate FIRST_DAY = LocalDate.of(1, 1, 1);
  static final LocalDate LAST_DAY = LocalDate.of(9999, 12, 31);
  static final LocalTime LAST_MOMENT = LocalTime.MAX.truncatedTo(ChronoUnit.MICROS);

  private Fields() {}

  /** Runs java.time's arithmetic or validation, whose refusals are Python's value errors. */
  static <T> T valid(Supplier<T> computation) {
    try {
      return computation.get();
    } catch (DateTimeException | ArithmeticException e) {
      throw PyError.value(String.valueOf(e.getMessage()));
    }
  }

  static void checkRange(LocalDate date) {
    if (date.isBefore(FIRST_DAY) || date.isAfter(LAST_DAY)) {
      throw PyError.value("year " + date.getYear() + " is out of range");
    }
  }

  /** The date that the arguments give, with the base's fields for those left out. */
  static LocalDate date(Args args, LocalDate base) {
    int year = field(args, "year", base.getYear());
    int month = field(args, "month", base.getMonthValue());
    int day = field(args, "day", base.getDayOfMonth());
    return valid(() -> LocalDate.of(year, month, day));
  }

  static LocalTime time(Args args, LocalTime base) {
    int hour = field(args, "hour", base.getHour());
    int minute = field(args, "minute", base.getMinute());
    int second = field(args, "second", base.getSecond());
    int microsecond = field(args, "microsecond", base.getNano() / 1000);
    return valid(
        () -> LocalTime.of(hour, minute, second).with(ChronoField.MICRO_OF_SECOND, microsecond));
  }

  static @Nullable TzInfo zone(Args args, String name, @Nullable TzInfo base) {
    if (args.find(name) == null) {
      return base;
    }
    return args.has(name) ? args.as(name, TzInfo.class, "a tzinfo or None") : null;
  }

  private static int field(Args args, String name, int base) {
    return args.find(name) == null ? base : args.integer(name);
  }

  static String repr(LocalDate date) {
    return date.getYear() + ", " + date.getMonthValue() + ", " + date.getDayOfMonth();
  }

  static String repr(LocalTime time, @Nullable TzInfo zone) {
    return time.getHour()
        + ", "
        + time.getMinute()
        + (time.getSecond() == 0 && time.getNano() == 0 ? "" : ", " + time.getSecond())
        + (time.getNano() == 0 ? "" : ", " + time.getNano() / 1000)
        + (zone == null ? "" : ", tzinfo=" + zone.repr());
  }
}
