package dev.macroc.warehouse.agate;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Tuple;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One column of a {@link Table}, with its values. */
final class TableColumn extends Sequence {
  /** agate puts nulls last. */
  static final Comparator<Object> ORDER =
      (a, b) -> a == NONE || b == NONE ? Boolean.compare(a == NONE, b == NONE) : Py.compare(a, b);

  private static final Methods<TableColumn> METHODS =
      Methods.of(
          TableColumn::call,
          "values_distinct()",
          "values_sorted()",
          "values_without_nulls()",
          "values_without_nulls_sorted()");

  private final int index;
  private final String name;
  private final DataType type;

  TableColumn(int index, String name, DataType type, List<Object> values) {
    super("Column", values, null);
    this.index = index;
    this.name = name;
    this.type = type;
  }

  @Override
  public @Nullable Object attribute(String attribute) {
    return switch (attribute) {
      case "index" -> (long) index;
      case "name" -> name;
      case "data_type" -> type;
      default ->
          attribute.startsWith("values_")
              ? METHODS.bind(this, attribute)
              : super.attribute(attribute);
    };
  }

  private Object call(Args args) {
    String method = args.function();
    if (method.equals("values_distinct")) {
      Dict seen = new Dict();
      values.forEach(value -> seen.put(value, NONE));
      return Tuple.copyOf(seen);
    }
    List<Object> kept =
        method.contains("without_nulls")
            ? values.stream().filter(value -> value != NONE).toList()
            : values;
    return method.endsWith("sorted")
        ? Py.toList(kept.stream().sorted(ORDER).toList())
        : Tuple.copyOf(kept);
  }
}
