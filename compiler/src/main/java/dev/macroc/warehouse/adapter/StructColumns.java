package dev.macroc.warehouse.adapter;

import static java.util.stream.Collectors.joining;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.jinja.value.Dict;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** BigQuery's structs, whose fields a contract declares as columns with dotted names. */
final class StructColumns {
  private final Map<String, StructColumns> fields = new LinkedHashMap<>();
  private Object declaration = Map.of();
  private String constraint = "";

  private StructColumns() {}

  /**
   * The top-level columns, each with a {@code data_type} that spells out its fields.
   *
   * @param constraints the SQL that follows a type, by the declared name of its column
   */
  static Dict nest(Map<?, ?> columns, Map<?, ?> constraints) {
    StructColumns table = new StructColumns();
    for (Object column : columns.values()) {
      String name = new ConfigReader(column).text("name");
      StructColumns node = table;
      for (String part : name.split("\\.", -1)) {
        node = node.fields.computeIfAbsent(part, absent -> new StructColumns());
      }
      node.declaration = column;
      node.constraint = new ConfigReader(constraints).text(name);
    }
    Dict nested = new Dict();
    table.fields.forEach(
        (name, column) -> {
          Dict entry = column.fields.isEmpty() ? Dict.copyOf(column.declaration) : new Dict();
          entry.put("name", name);
          entry.put("data_type", column.type());
          nested.put(name, entry);
        });
    return nested;
  }

  private String type() {
    String type = new ConfigReader(declaration).text("data_type");
    if (!fields.isEmpty()) {
      String struct =
          fields.entrySet().stream()
              .map(field -> (field.getKey() + " " + field.getValue().type()).strip())
              .collect(joining(", ", "struct<", ">"));
      type = type.toLowerCase(Locale.ROOT).equals("array") ? "array<" + struct + ">" : struct;
    }
    return (type + " " + constraint).strip();
  }

  /** The same value with its fields in the type's order, since BigQuery pairs them by position. */
  static String inFieldOrder(String expression, ColumnType type) {
    if (type.family() != TypeFamily.STRUCT || type.members().isEmpty()) {
      return expression;
    }
    String fields =
        type.members().stream()
            .map(m -> inFieldOrder(expression + "." + m.name(), m.type()) + " as " + m.name())
            .collect(joining(", "));
    return "if(%s is null, null, struct(%s))".formatted(expression, fields);
  }
}
