package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Order;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Tuple;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code date}. */
public record PyDate(LocalDate date) implements PyObject {
  private static final Methods<PyDate> METHODS =
      Methods.of(
          PyDate::call,
          "ctime()",
          "isocalendar()",
          "isoformat()",
          "isoweekday()",
          "replace(year=, month=, day=)",
          "strftime(format)",
          "timetuple()",
          "toordinal()",
          "weekday()");

  public PyDate {
    Fields.checkRange(date);
  }

  public static PyDate of(LocalDate date) {
    return new PyDate(date);
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "ctime" -> format("%c");
      case "isocalendar" ->
          Tuple.of(
                  date.getLong(IsoFields.WEEK_BASED_YEAR),
                  date.getLong(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
                  date.getLong(ChronoField.DAY_OF_WEEK))
              .named("datetime.IsoCalendarDate", List.of("year", "week", "weekday"));
      case "isoformat" -> str();
      case "isoweekday" -> date.getLong(ChronoField.DAY_OF_WEEK);
      case "weekday" -> date.getLong(ChronoField.DAY_OF_WEEK) - 1;
      case "replace" -> of(Fields.date(args, date));
      case "strftime" -> format(args.string("format"));
      case "timetuple" -> midnight().timeTuple(-1);
      case "toordinal" -> ChronoUnit.DAYS.between(Fields.FIRST_DAY, date) + 1;
      default -> throw Methods.undeclared(args);
    };
  }

  private PyDateTime midnight() {
    return PyDateTime.of(date.atStartOfDay(), null);
  }

  @Override
  public String typeName() {
    return "date";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "year" -> (long) date.getYear();
      case "month" -> (long) date.getMonthValue();
      case "day" -> (long) date.getDayOfMonth();
      default -> METHODS.bind(this, name);
    };
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    if (right instanceof TimeDelta delta) {
      return switch (operator) {
        case ADD -> of(date.plusDays(delta.days()));
        case SUBTRACT -> of(date.minusDays(delta.days()));
        default -> null;
      };
    }
    return operator == Operator.SUBTRACT && right instanceof PyDate other
        ? new TimeDelta(Duration.ofDays(ChronoUnit.DAYS.between(other.date, date)))
        : null;
  }

  @Override
  public @Nullable Object operateReflected(Operator operator, Object left) {
    return operator == Operator.ADD ? operate(operator, left) : null;
  }

  @Override
  public @Nullable Order order(Object other) {
    return other instanceof PyDate day ? Order.of(date.compareTo(day.date)) : null;
  }

  @Override
  public String format(String spec) {
    return Strftime.format(spec, midnight());
  }

  @Override
  public String str() {
    return date.toString();
  }

  @Override
  public String repr() {
    return "datetime.date(" + Fields.repr(date) + ")";
  }
}
