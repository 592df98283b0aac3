package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.PyClass;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Unavailable;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** What dbt exposes of Python's {@code datetime} module: its classes, reading one clock. */
public final class DateTimeModule {
  private static final String TIME_FIELDS = "hour=, minute=, second=, microsecond=, tzinfo=";

  private static final Methods<DateTimeModule> DATE =
      Methods.of(
          (module, args) -> PyDate.of(module.dateTime(args).local().toLocalDate()),
          "fromisocalendar(year, week, day)",
          "fromordinal(ordinal, /)",
          "today()");

  private static final Methods<DateTimeModule> DATE_TIME =
      Methods.of(
          DateTimeModule::dateTime,
          "combine(date, time, tzinfo=)",
          "fromisocalendar(year, week, day)",
          "fromisoformat(text, /)",
          "fromordinal(ordinal, /)",
          "fromtimestamp(timestamp, tz=None)",
          "now(tz=None)",
          "strptime(text, format, /)",
          "today()",
          "utcfromtimestamp(timestamp, /)",
          "utcnow()");

  private final Clock clock;

  private DateTimeModule(Clock clock) {
    this.clock = clock;
  }

  /** The clock's zone is the one that Python would call local. */
  public static Dict create(Clock clock) {
    DateTimeModule classes = new DateTimeModule(clock);
    Dict module =
        Dict.of(
            "date",
            new PyClass(
                "datetime.date",
                Builtin.of(
                    "date(year, month, day)",
                    args -> PyDate.of(Fields.date(args, Fields.FIRST_DAY))),
                classes::dateMember),
            "datetime",
            new PyClass(
                "datetime.datetime",
                Builtin.of("datetime(year, month, day, " + TIME_FIELDS + ")", classes::dateTime),
                classes::dateTimeMember),
            "time",
            new PyClass(
                "datetime.time",
                Builtin.of("time(" + TIME_FIELDS + ")", DateTimeModule::time),
                DateTimeModule::timeMember),
            "timedelta",
            TimeDelta.CLASS);
    Unavailable.addTo(module, "datetime", "tzinfo");
    return module;
  }

  private @Nullable Object dateMember(String name) {
    return switch (name) {
      case "min" -> PyDate.of(Fields.FIRST_DAY);
      case "max" -> PyDate.of(Fields.LAST_DAY);
      case "resolution" -> new TimeDelta(Duration.ofDays(1));
      case "fromisoformat" ->
          Builtin.of(
              "fromisoformat(text, /)",
              args -> PyDate.of(IsoFormat.parseDate(args.string("text"))));
      case "fromtimestamp" ->
          Builtin.of(
              "fromtimestamp(timestamp, /)",
              args -> PyDate.of(LocalDate.ofInstant(instant(args), clock.getZone())));
      default -> orUnbound(DATE.bind(this, name), PyDate.of(Fields.FIRST_DAY), name);
    };
  }

  private @Nullable Object dateTimeMember(String name) {
    return switch (name) {
      case "min" -> midnight(Fields.FIRST_DAY);
      case "max" -> combine(Fields.LAST_DAY, new PyTime(Fields.LAST_MOMENT, null));
      case "resolution" -> TimeDelta.ofMicroseconds(1L);
      default -> orUnbound(DATE_TIME.bind(this, name), midnight(Fields.FIRST_DAY), name);
    };
  }

  private static @Nullable Object timeMember(String name) {
    return switch (name) {
      case "min" -> new PyTime(LocalTime.MIN, null);
      case "max" -> new PyTime(Fields.LAST_MOMENT, null);
      case "resolution" -> TimeDelta.ofMicroseconds(1L);
      case "fromisoformat" ->
          Builtin.of("fromisoformat(text, /)", args -> IsoFormat.parseTime(args.string("text")));
      default -> orUnbound(null, new PyTime(LocalTime.MIN, null), name);
    };
  }

  /** A method reached through its class, as in {@code datetime.strftime(value, format)}. */
  private static @Nullable Callable orUnbound(
      @Nullable Callable found, PyObject example, String name) {
    if (found != null || !(example.attribute(name) instanceof Callable)) {
      return found;
    }
    return Builtin.of(
        name + "(self, /, *args, **kwargs)",
        args -> {
          Object self = args.get("self");
          if (!example.getClass().isInstance(self)
              && !(example instanceof PyDate && self instanceof PyDateTime)) {
            throw args.wrongType("self", "a " + example.typeName());
          }
          Object receiver = example instanceof PyDate ? PyDate.of(dateOf(args, "self")) : self;
          return Sandbox.standard(0)
              .callMethod(receiver, name, new Arguments(args.rest(), args.keywords()));
        });
  }

  private static PyTime time(Args args) {
    return new PyTime(Fields.time(args, LocalTime.MIDNIGHT), Fields.zone(args, "tzinfo", null));
  }

  private PyDateTime dateTime(Args args) {
    return switch (args.function()) {
      case "datetime" -> combine(Fields.date(args, Fields.FIRST_DAY), time(args));
      case "now" -> at(clock.instant(), Fields.zone(args, "tz", null));
      case "today" -> at(clock.instant(), null);
      case "utcnow" -> naiveUtc(clock.instant());
      case "fromtimestamp" -> at(instant(args), Fields.zone(args, "tz", null));
      case "utcfromtimestamp" -> naiveUtc(instant(args));
      case "fromordinal" -> midnight(Fields.FIRST_DAY.plusDays(args.integer("ordinal") - 1L));
      case "fromisocalendar" ->
          midnight(
              IsoFormat.weekDate(args.integer("year"), args.integer("week"), args.integer("day")));
      case "fromisoformat" -> IsoFormat.parseDateTime(args.string("text"), clock.getZone());
      case "strptime" ->
          Strptime.parse(args.string("text"), args.string("format"), clock.getZone());
      case "combine" -> {
        PyTime time = args.as("time", PyTime.class, "a time");
        yield combine(
            dateOf(args, "date"),
            new PyTime(time.time(), Fields.zone(args, "tzinfo", time.zone())));
      }
      default -> throw Methods.undeclared(args);
    };
  }

  private static LocalDate dateOf(Args args, String name) {
    return args.get(name) instanceof PyDateTime moment
        ? moment.local().toLocalDate()
        : args.as(name, PyDate.class, "a date").date();
  }

  private static Instant instant(Args args) {
    if (!TimeDelta.isFactor(args.get("timestamp"))) {
      throw args.wrongType("timestamp", "a finite int or float");
    }
    BigDecimal microseconds = Numbers.toDecimal(args.get("timestamp")).movePointRight(6);
    return Instant.EPOCH.plus(TimeDelta.ofMicroseconds(microseconds).duration());
  }

  private PyDateTime at(Instant instant, @Nullable TzInfo zone) {
    return PyDateTime.at(instant, zone, clock.getZone());
  }

  private PyDateTime naiveUtc(Instant instant) {
    return new PyDateTime(LocalDateTime.ofInstant(instant, ZoneOffset.UTC), null, clock.getZone());
  }

  private PyDateTime midnight(LocalDate date) {
    return combine(date, new PyTime(LocalTime.MIDNIGHT, null));
  }

  private PyDateTime combine(LocalDate date, PyTime time) {
    return new PyDateTime(date.atTime(time.time()), time.zone(), clock.getZone());
  }
}
