package dev.macroc.compile;

import dev.macroc.compile.context.ExecuteContext;
import dev.macroc.compile.node.Config;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One period of a microbatch model, in UTC. */
record Batch(LocalDateTime start, LocalDateTime end, ChronoUnit size) {
  private static final int MOST_BATCHES = 10_000;

  /**
   * The batches of a run at {@code now}: all since {@code begin}, or just those of the look-back.
   */
  static List<Batch> of(Config config, Instant now, boolean fromBeginning) {
    ChronoUnit size = size(config);
    LocalDateTime moment = LocalDateTime.ofInstant(now, ZoneOffset.UTC);
    LocalDateTime current = floor(moment, size);
    LocalDateTime last = current.equals(moment) ? current : current.plus(1, size);
    LocalDateTime first =
        fromBeginning
            ? floor(begin(config), size)
            : last.minus(Numbers.toIndex(config.get("lookback")) + 1L, size);
    if (size.between(first, last) > MOST_BATCHES) {
      throw new Fault(
          "batch-limit",
          "this run would have more than "
              + MOST_BATCHES
              + " batches; pass --now with a time nearer to 'begin'");
    }
    List<Batch> batches = new ArrayList<>();
    LocalDateTime start = first;
    do {
      batches.add(new Batch(start, start.plus(1, size), size));
      start = start.plus(1, size);
    } while (start.isBefore(last));
    return batches;
  }

  /** Makes a render see this batch: in {@code model}, and as a filter on its inputs. */
  void applyTo(ExecuteContext context) {
    Object from = PyDateTime.utc(start.toInstant(ZoneOffset.UTC));
    Object to = PyDateTime.utc(end.toInstant(ZoneOffset.UTC));
    context
        .model()
        .put("batch", Dict.of("id", id(), "event_time_start", from, "event_time_end", to));
    context.filterInputs(
        (parent, relation) -> {
          String eventTime = parent.config().string("event_time");
          return eventTime == null
              ? relation
              : relation.during(eventTime, Py.str(from), Py.str(to));
        });
  }

  private String id() {
    String pattern =
        switch (size) {
          case HOURS -> "yyyyMMdd'T'HH";
          case DAYS -> "yyyyMMdd";
          case MONTHS -> "yyyyMM";
          default -> "yyyy";
        };
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(start);
  }

  private static ChronoUnit size(Config config) {
    return switch (Py.str(config.get("batch_size"))) {
      case "hour" -> ChronoUnit.HOURS;
      case "day" -> ChronoUnit.DAYS;
      case "month" -> ChronoUnit.MONTHS;
      case "year" -> ChronoUnit.YEARS;
      default ->
          throw new Fault(
              "invalid-config",
              "a microbatch model needs a batch_size of hour, day, month or year");
    };
  }

  private static LocalDateTime begin(Config config) {
    String text = Py.str(config.get("begin")).replace(' ', 'T');
    try {
      return text.contains("T")
          ? LocalDateTime.from(DateTimeFormatter.ISO_DATE_TIME.parse(text))
          : LocalDate.parse(text).atStartOfDay();
    } catch (DateTimeException e) {
      throw new Fault(
          "invalid-config",
          "a microbatch model needs a 'begin' date, but has " + Py.repr(config.get("begin")));
    }
  }

  private static LocalDateTime floor(LocalDateTime moment, ChronoUnit size) {
    return switch (size) {
      case YEARS -> moment.toLocalDate().withDayOfYear(1).atStartOfDay();
      case MONTHS -> moment.toLocalDate().withDayOfMonth(1).atStartOfDay();
      default -> moment.truncatedTo(size);
    };
  }
}
