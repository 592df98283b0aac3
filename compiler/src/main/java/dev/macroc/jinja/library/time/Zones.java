package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Stream;

/** pytz's view of the time zone database that comes with Java. */
final class Zones {
  /** pytz knows no change of offset after this. */
  private static final Instant LAST_KNOWN = Instant.parse("2037-12-31T00:00:00Z");

  /** Nor any before this, where its 32-bit table starts. */
  private static final Instant FIRST_KNOWN = Instant.ofEpochSecond(Integer.MIN_VALUE);

  /** Names that Java lacks, and the zones that they stand for. */
  private static final Map<String, String> ALIASES =
      Map.of(
          "EST", "America/Panama",
          "MST", "America/Phoenix",
          "HST", "Pacific/Honolulu",
          "ROC", "Asia/Taipei",
          "GMT+0", "GMT",
          "GMT-0", "GMT");

  /** The abbreviations that the database still uses. It names every other offset by its digits. */
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          """
          SST-11 HST-10 HDT-09 AKST-09 AKDT-08 PST-08 PDT-07 MST-07 MDT-06 CST-06 CDT-05 CST-05
          CDT-04 EST-05 EDT-04 AST-04 ADT-03 NST-0330 NDT-0230 UTC+00 GMT+00 WET+00 WEST+01 BST+01
          IST+01 CET+01 WAT+01 CEST+02 CAT+02 EET+02 IST+02 SAST+02 EEST+03 EAT+03 IDT+03 MSK+03
          MSD+04 PKT+05 IST+0530 WIB+07 AWST+08 CST+08 HKT+08 PST+08 WITA+08 JST+09 KST+09 WIT+09
          ACST+0930 AEST+10 ChST+10 ACDT+1030 AEDT+11 NZST+12 NZDT+13"""
              .split("\\s"));

  private Zones() {}

  static List<String> names() {
    return Stream.concat(ZoneId.getAvailableZoneIds().stream(), ALIASES.keySet().stream())
        .filter(name -> !name.startsWith("SystemV/"))
        .distinct()
        .sorted()
        .toList();
  }

  /** As in pytz, the zone comes at its earliest offset, which is mostly local mean time. */
  static TzInfo named(String wanted) {
    if (wanted.equalsIgnoreCase("UTC")) {
      return TzInfo.UTC;
    }
    for (String name :
        ALIASES.containsKey(wanted) ? ALIASES.keySet() : ZoneId.getAvailableZoneIds()) {
      if (name.equalsIgnoreCase(wanted)) {
        return at(name, Instant.MIN);
      }
    }
    throw PyError.lookup("unknown time zone " + Py.repr(wanted));
  }

  static TzInfo at(String region, Instant instant) {
    ZoneId zone = ZoneId.of(region, ALIASES);
    ZoneRules rules = zone.getRules();
    ZoneOffsetTransition first = rules.nextTransition(Instant.MIN);
    if (first == null) {
      Instant any = Instant.EPOCH;
      return new TzInfo(
          TzInfo.Kind.STATIC, region, rules.getOffset(any), 0, abbreviation(zone, any));
    } else if (instant.isBefore(first.getInstant()) || instant.isBefore(FIRST_KNOWN)) {
      return new TzInfo(TzInfo.Kind.CHANGING, region, toMinutes(first.getOffsetBefore()), 0, "LMT");
    }
    Instant known = instant.isAfter(LAST_KNOWN) ? LAST_KNOWN : instant;
    return new TzInfo(
        TzInfo.Kind.CHANGING,
        region,
        toMinutes(rules.getOffset(known)),
        rules.getDaylightSavings(known).toSeconds(),
        abbreviation(zone, known));
  }

  static String abbreviation(ZoneId zone, Instant instant) {
    ZoneRules rules = zone.getRules();
    String digits = DateTimeFormatter.ofPattern("x").format(rules.getOffset(instant));
    String name =
        TimeZone.getTimeZone(zone)
            .getDisplayName(rules.isDaylightSavings(instant), TimeZone.SHORT, Locale.US);
    return ABBREVIATIONS.contains(name + digits) ? name : digits;
  }

  private static ZoneOffset toMinutes(ZoneOffset offset) {
    return ZoneOffset.ofTotalSeconds(Math.floorDiv(offset.getTotalSeconds() + 30, 60) * 60);
  }
}
