package dev.macroc.project;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** Reads the time at which a user stops the clock. */
public final class Moments {
  private Moments() {}

  /** A date, or a time that is in UTC unless it says otherwise. */
  public static Optional<Instant> parse(String text) {
    String iso = text.strip().replace(' ', 'T');
    try {
      return Optional.of(
          Instant.from(
              DateTimeFormatter.ISO_DATE_TIME
                  .withZone(ZoneOffset.UTC)
                  .parse(iso.contains("T") ? iso : iso + "T00:00")));
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }
}
