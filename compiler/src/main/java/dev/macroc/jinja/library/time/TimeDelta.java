package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Order;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyClass;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.UnaryOperation;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Python's {@code timedelta}. */
public record TimeDelta(Duration duration) implements PyObject {
  private static final long SECONDS_PER_DAY = 86_400;
  private static final long MAX_DAYS = 999_999_999;
  private static final Map<String, Long> MICROSECONDS_PER_UNIT =
      Map.of(
          "microseconds", 1L,
          "milliseconds", 1_000L,
          "seconds", 1_000_000L,
          "minutes", 60_000_000L,
          "hours", 3_600_000_000L,
          "days", 86_400_000_000L,
          "weeks", 604_800_000_000L);

  static final PyClass CLASS =
      new PyClass(
          "datetime.timedelta",
          Builtin.of(
              "timedelta(days=0, seconds=0, microseconds=0, milliseconds=0, minutes=0, hours=0, weeks=0)",
              TimeDelta::construct),
          TimeDelta::constant);

  static TimeDelta ofSeconds(long seconds) {
    return new TimeDelta(Duration.ofSeconds(seconds));
  }

  private static TimeDelta construct(Args args) {
    BigDecimal total = BigDecimal.ZERO;
    for (Map.Entry<String, Long> unit : MICROSECONDS_PER_UNIT.entrySet()) {
      Object amount = args.get(unit.getKey());
      if (!isFactor(amount)) {
        throw args.wrongType(unit.getKey(), "a finite int or float");
      }
      total = total.add(Numbers.toDecimal(amount).multiply(BigDecimal.valueOf(unit.getValue())));
    }
    return ofMicroseconds(total);
  }

  static boolean isFactor(Object value) {
    return Numbers.isInteger(value) || (value instanceof Double real && Double.isFinite(real));
  }

  static TimeDelta ofMicroseconds(Object amount) {
    BigDecimal seconds =
        Numbers.toDecimal(amount).setScale(0, RoundingMode.HALF_EVEN).movePointLeft(6);
    BigDecimal days = seconds.divide(BigDecimal.valueOf(SECONDS_PER_DAY), 0, RoundingMode.FLOOR);
    if (Math.abs(days.doubleValue()) > MAX_DAYS) {
      throw PyError.arithmetic("a timedelta holds at most " + MAX_DAYS + " days");
    }
    long nanos = seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue();
    return new TimeDelta(Duration.ofSeconds(seconds.longValue(), nanos));
  }

  private static @Nullable Object constant(String name) {
    return switch (name) {
      case "min" -> new TimeDelta(Duration.ofDays(-MAX_DAYS));
      case "max" -> new TimeDelta(Duration.ofDays(MAX_DAYS + 1).minusNanos(1000));
      case "resolution" -> ofMicroseconds(1L);
      default -> null;
    };
  }

  long days() {
    return Math.floorDiv(duration.toSeconds(), SECONDS_PER_DAY);
  }

  private long seconds() {
    return Math.floorMod(duration.toSeconds(), SECONDS_PER_DAY);
  }

  private long microseconds() {
    return duration.toNanosPart() / 1000;
  }

  private Object totalMicroseconds() {
    return Operator.ADD.apply(
        Operator.MULTIPLY.apply(duration.toSeconds(), 1_000_000L), microseconds());
  }

  Object totalSeconds() {
    return Operator.DIVIDE.apply(totalMicroseconds(), 1_000_000L);
  }

  @Override
  public String typeName() {
    return "timedelta";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "days" -> days();
      case "seconds" -> seconds();
      case "microseconds" -> microseconds();
      case "total_seconds" -> Builtin.of("total_seconds()", args -> totalSeconds());
      default -> constant(name);
    };
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    Object total = totalMicroseconds();
    if (right instanceof TimeDelta other) {
      return switch (operator) {
        case ADD, SUBTRACT, MODULO ->
            ofMicroseconds(operator.apply(total, other.totalMicroseconds()));
        case DIVIDE, FLOOR_DIVIDE -> operator.apply(total, other.totalMicroseconds());
        default -> null;
      };
    } else if (!isFactor(right)) {
      return null;
    }
    return switch (operator) {
      case MULTIPLY -> ofMicroseconds(Numbers.toDecimal(total).multiply(Numbers.toDecimal(right)));
      case DIVIDE -> ofMicroseconds(operator.apply(total, Numbers.toDecimal(right)));
      case FLOOR_DIVIDE ->
          right instanceof Double ? null : ofMicroseconds(operator.apply(total, right));
      default -> null;
    };
  }

  @Override
  public @Nullable Object operateReflected(Operator operator, Object left) {
    return operator == Operator.MULTIPLY ? operate(operator, left) : null;
  }

  @Override
  public Object operate(UnaryOperation operation) {
    return ofMicroseconds(operation.apply(totalMicroseconds()));
  }

  @Override
  public @Nullable Order order(Object other) {
    return other instanceof TimeDelta delta ? Order.of(duration.compareTo(delta.duration)) : null;
  }

  @Override
  public boolean isTrue() {
    return !duration.isZero();
  }

  @Override
  public String str() {
    String clock = IsoFormat.time(LocalTime.MIDNIGHT.plus(duration), "auto");
    return (days() == 0 ? "" : days() + (Math.abs(days()) == 1 ? " day, " : " days, "))
        + clock.substring(clock.startsWith("0") ? 1 : 0);
  }

  @Override
  public String repr() {
    StringJoiner parts = new StringJoiner(", ").setEmptyValue("0");
    for (String part : List.of("days", "seconds", "microseconds")) {
      if (Py.isTrue(Py.orNone(attribute(part)))) {
        parts.add(part + "=" + attribute(part));
      }
    }
    return "datetime.timedelta(" + parts + ")";
  }
}
