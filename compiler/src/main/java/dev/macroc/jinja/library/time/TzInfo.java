package dev.macroc.jinja.library.time;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * A time zone at one of its offsets. That is how pytz works: a datetime keeps the offset that it
 * was given, through any arithmetic, until it is localised or converted again.
 *
 * @param region the place whose rules apply, or null for a bare offset
 * @param saving the seconds of daylight saving within the offset
 */
record TzInfo(Kind kind, @Nullable String region, ZoneOffset offset, long saving, String name)
    implements PyObject {
  /** The Python classes, which print differently. */
  enum Kind {
    TIMEZONE,
    UTC,
    FIXED_OFFSET,
    STATIC,
    CHANGING
  }

  static final TzInfo UTC = new TzInfo(Kind.UTC, "UTC", ZoneOffset.UTC, 0, "UTC");

  private static final Methods<TzInfo> METHODS =
      Methods.of(
          TzInfo::call,
          "dst(dt, is_dst=None)",
          "fromutc(dt)",
          "localize(dt, is_dst=False)",
          "normalize(dt, is_dst=False)",
          "tzname(dt, is_dst=None)",
          "utcoffset(dt, is_dst=None)");

  /** The standard library's {@code timezone}. */
  static TzInfo of(ZoneOffset offset) {
    String name = offset.getTotalSeconds() == 0 ? "UTC" : "UTC" + offset;
    return new TzInfo(Kind.TIMEZONE, null, offset, 0, name);
  }

  static TzInfo local(ZoneId home, Instant instant) {
    String name = Zones.abbreviation(home, instant);
    return new TzInfo(Kind.TIMEZONE, home.getId(), home.getRules().getOffset(instant), 0, name);
  }

  /** What {@code utcoffset}, {@code dst} or {@code tzname} gives for a value in the zone. */
  static Object describe(@Nullable TzInfo zone, String method) {
    if (zone == null) {
      return NONE;
    }
    return switch (method) {
      case "utcoffset" -> zone.delta();
      case "dst" -> zone.kind == Kind.TIMEZONE ? NONE : TimeDelta.ofSeconds(zone.saving);
      default -> zone.kind == Kind.FIXED_OFFSET ? NONE : zone.name;
    };
  }

  boolean changes() {
    return kind == Kind.CHANGING;
  }

  /** This zone as it stands at an instant. */
  TzInfo at(Instant instant) {
    return changes() ? Zones.at(str(), instant) : this;
  }

  private TimeDelta delta() {
    return TimeDelta.ofSeconds(offset.getTotalSeconds());
  }

  private Object call(Args args) {
    if (!args.has("dt") && args.function().matches("dst|tzname|utcoffset")) {
      return changes() && args.function().equals("tzname")
          ? str()
          : describe(changes() ? null : this, args.function());
    }
    PyDateTime value = args.as("dt", PyDateTime.class, "a datetime");
    return switch (args.function()) {
      case "fromutc" -> value.with(value.local(), UTC).in(this);
      case "localize" -> value.with(value.local(), forNaive(value, args));
      case "normalize" -> {
        if (value.zone() == null) {
          throw PyError.value("Naive time - no tzinfo set");
        }
        yield value.in(this);
      }
      default ->
          describe(
              changes() && value.zone() == null ? forNaive(value, args) : this, args.function());
    };
  }

  /** Where clocks skip or repeat the time, {@code is_dst} picks the offset. */
  private TzInfo forNaive(PyDateTime value, Args args) {
    if (value.zone() != null) {
      throw PyError.value("Not naive datetime (tzinfo is already set)");
    }
    Instant roughly = value.local().toInstant(ZoneOffset.UTC);
    TzInfo before = at(roughly.minus(1, ChronoUnit.DAYS));
    TzInfo after = at(roughly.plus(1, ChronoUnit.DAYS));
    boolean fitsBefore = before.equals(at(value.local().toInstant(before.offset)));
    boolean fitsAfter = after.equals(at(value.local().toInstant(after.offset)));
    if (before.equals(after) || fitsBefore != fitsAfter) {
      return fitsBefore ? before : after;
    } else if (!args.has("is_dst")) {
      throw PyError.value(
          value.str() + (fitsBefore ? " is ambiguous in " : " does not exist in ") + region);
    }
    return args.isTrue("is_dst") == fitsBefore ? before : after;
  }

  @Override
  public String typeName() {
    return "tzinfo";
  }

  @Override
  public @Nullable Object attribute(String attribute) {
    if (kind == Kind.TIMEZONE && attribute.matches("zone|localize|normalize")) {
      return null;
    }
    return attribute.equals("zone") ? Py.orNone(region) : METHODS.bind(this, attribute);
  }

  @Override
  public String str() {
    return kind == Kind.TIMEZONE ? name : region == null ? repr() : region;
  }

  @Override
  public String repr() {
    return switch (kind) {
      case UTC -> "<UTC>";
      case FIXED_OFFSET -> "pytz.FixedOffset(" + offset.getTotalSeconds() / 60 + ")";
      case STATIC -> "<StaticTzInfo '" + region + "'>";
      case CHANGING ->
          "<DstTzInfo '%s' %s%s%s %s>"
              .formatted(
                  region,
                  name,
                  offset.getTotalSeconds() > 0 ? "+" : "",
                  delta().str(),
                  saving == 0 ? "STD" : "DST");
      case TIMEZONE ->
          region == null && name.equals("UTC")
              ? "datetime.timezone.utc"
              : "datetime.timezone("
                  + delta().repr()
                  + (region == null ? "" : ", '" + name + "'")
                  + ")";
    };
  }
}
