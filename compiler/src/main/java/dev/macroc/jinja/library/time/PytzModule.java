package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Unavailable;
import java.time.ZoneOffset;
import java.util.List;

/** What dbt exposes of pytz. */
public final class PytzModule {
  private PytzModule() {}

  public static Dict create() {
    List<String> names = Zones.names();
    Dict module =
        Dict.of(
            "timezone", Builtin.of("timezone(zone)", args -> Zones.named(args.string("zone"))),
            "utc", TzInfo.UTC,
            "FixedOffset", Builtin.of("FixedOffset(offset)", PytzModule::fixedOffset),
            "all_timezones", names,
            "all_timezones_set", PySet.copyOf(names));
    Unavailable.addTo(
        module,
        "pytz",
        "country_timezones",
        "country_names",
        "common_timezones",
        "common_timezones_set",
        "AmbiguousTimeError",
        "InvalidTimeError",
        "NonExistentTimeError",
        "UnknownTimeZoneError",
        "BaseTzInfo");
    return module;
  }

  private static TzInfo fixedOffset(Args args) {
    int minutes = args.integer("offset");
    ZoneOffset offset =
        Fields.valid(() -> ZoneOffset.ofTotalSeconds(Math.multiplyExact(minutes, 60)));
    return minutes == 0 ? TzInfo.UTC : new TzInfo(TzInfo.Kind.FIXED_OFFSET, null, offset, 0, "");
  }
}
