package dev.macroc;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;

/** The machine's clock. Its zone is looked up only when asked for, as that opens every jar. */
final class SystemClock extends Clock {
  @Override
  public Instant instant() {
    return Instant.now();
  }

  @Override
  public ZoneId getZone() {
    return ZoneId.systemDefault();
  }

  @Override
  public Clock withZone(ZoneId zone) {
    return Clock.system(zone);
  }
}
