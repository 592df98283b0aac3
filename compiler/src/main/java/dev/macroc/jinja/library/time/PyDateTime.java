package dev.macroc.jinja.library.time;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Order;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code datetime}. */
public final class PyDateTime implements PyObject {
  private static final Methods<PyDateTime> METHODS =
      Methods.of(
          PyDateTime::call,
          "astimezone(tz=None)",
          "ctime()",
          "date()",
          "dst()",
          "isoformat(sep='T', timespec='auto')",
          "replace(year=, month=, day=, hour=, minute=, second=, microsecond=, tzinfo=)",
          "strftime(format)",
          "time()",
          "timestamp()",
          "timetuple()",
          "timetz()",
          "tzname()",
          "utcoffset()",
          "utctimetuple()");

  private final LocalDateTime local;
  private final @Nullable TzInfo zone;

  /** The zone that Python would call local: the one that a naive value is taken to be in. */
  private final ZoneId home;

  PyDateTime(LocalDateTime local, @Nullable TzInfo zone, ZoneId home) {
    Fields.checkRange(local.toLocalDate());
    this.local = local.truncatedTo(ChronoUnit.MICROS);
    this.zone = zone;
    this.home = home;
  }

  /** Naive if there is no offset. */
  public static PyDateTime of(LocalDateTime local, @Nullable ZoneOffset offset) {
    return new PyDateTime(local, offset == null ? null : TzInfo.of(offset), ZoneId.systemDefault());
  }

  /** In pytz's UTC, as dbt's {@code run_started_at} is. */
  public static PyDateTime utc(Instant instant) {
    return at(instant, TzInfo.UTC, ZoneId.systemDefault());
  }

  static PyDateTime at(Instant instant, @Nullable TzInfo zone, ZoneId home) {
    TzInfo current = zone == null ? null : zone.at(instant);
    return new PyDateTime(
        LocalDateTime.ofInstant(instant, current == null ? home : current.offset()), current, home);
  }

  public LocalDateTime local() {
    return local;
  }

  @Nullable TzInfo zone() {
    return zone;
  }

  PyDateTime with(LocalDateTime newLocal, @Nullable TzInfo newZone) {
    return new PyDateTime(newLocal, newZone, home);
  }

  PyDateTime in(TzInfo newZone) {
    return at(instant(), newZone, home);
  }

  Instant instant() {
    return local.atZone(zone == null ? home : zone.offset()).toInstant();
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "astimezone" -> {
        TzInfo target = Fields.zone(args, "tz", null);
        yield target == null
            ? in(TzInfo.local(home, instant()))
            : target.equals(zone) ? this : in(target);
      }
      case "ctime" -> format("%c");
      case "date" -> PyDate.of(local.toLocalDate());
      case "time" -> new PyTime(local.toLocalTime(), null);
      case "timetz" -> new PyTime(local.toLocalTime(), zone);
      case "isoformat" -> {
        if (Text.length(args.string("sep")) != 1) {
          throw args.wrongType("sep", "one character");
        }
        yield isoFormat(args.string("sep"), args.string("timespec"));
      }
      case "replace" ->
          with(
              Fields.date(args, local.toLocalDate()).atTime(Fields.time(args, local.toLocalTime())),
              Fields.zone(args, "tzinfo", zone));
      case "strftime" -> format(args.string("format"));
      case "timestamp" -> new TimeDelta(Duration.between(Instant.EPOCH, instant())).totalSeconds();
      case "timetuple" -> {
        Object saving = TzInfo.describe(zone, "dst");
        yield timeTuple(saving == NONE ? -1 : Py.isTrue(saving) ? 1 : 0);
      }
      case "utctimetuple" -> (zone == null ? this : in(TzInfo.UTC)).timeTuple(0);
      default -> TzInfo.describe(zone, args.function());
    };
  }

  Tuple timeTuple(long daylightSaving) {
    return Tuple.of(
            (long) local.getYear(),
            (long) local.getMonthValue(),
            (long) local.getDayOfMonth(),
            (long) local.getHour(),
            (long) local.getMinute(),
            (long) local.getSecond(),
            (long) local.getDayOfWeek().getValue() - 1,
            (long) local.getDayOfYear(),
            daylightSaving)
        .named(
            "time.struct_time",
            List.of(
                "tm_year tm_mon tm_mday tm_hour tm_min tm_sec tm_wday tm_yday tm_isdst"
                    .split(" ")));
  }

  private String isoFormat(String separator, String timespec) {
    return local.toLocalDate()
        + separator
        + IsoFormat.time(local.toLocalTime(), timespec)
        + IsoFormat.offset(zone);
  }

  /** A point on one line with all others of its kind, naive or aware. */
  private Instant position() {
    return local.toInstant(zone == null ? ZoneOffset.UTC : zone.offset());
  }

  private boolean isSameKind(PyDateTime other) {
    return (zone == null) == (other.zone == null);
  }

  private Duration since(PyDateTime other) {
    if (!isSameKind(other)) {
      throw PyError.type("can't mix offset-naive and offset-aware datetimes");
    }
    return Duration.between(other.position(), position());
  }

  @Override
  public String typeName() {
    return "datetime";
  }

  @Override
  public @Nullable Object attribute(String name) {
    Object found = METHODS.bind(this, name);
    if (found == null) {
      found = PyDate.of(local.toLocalDate()).attribute(name);
    }
    return found == null ? new PyTime(local.toLocalTime(), zone).attribute(name) : found;
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    if (right instanceof TimeDelta delta) {
      return switch (operator) {
        case ADD -> with(local.plus(delta.duration()), zone);
        case SUBTRACT -> with(local.minus(delta.duration()), zone);
        default -> null;
      };
    }
    return operator == Operator.SUBTRACT && right instanceof PyDateTime other
        ? new TimeDelta(since(other))
        : null;
  }

  @Override
  public @Nullable Object operateReflected(Operator operator, Object left) {
    return operator == Operator.ADD ? operate(operator, left) : null;
  }

  @Override
  public @Nullable Order order(Object other) {
    return other instanceof PyDateTime that && isSameKind(that)
        ? Order.of(position().compareTo(that.position()))
        : null;
  }

  @Override
  public String format(String spec) {
    return Strftime.format(spec, this);
  }

  @Override
  public String str() {
    return isoFormat(" ", "auto");
  }

  @Override
  public String repr() {
    return "datetime.datetime(%s, %s)"
        .formatted(Fields.repr(local.toLocalDate()), Fields.repr(local.toLocalTime(), zone));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PyDateTime && order(other) == Order.EQUAL;
  }

  @Override
  public int hashCode() {
    return position().hashCode();
  }
}
