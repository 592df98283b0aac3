package dev.macroc.warehouse.adapter;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A contract's columns and constraints as parts of CREATE TABLE, less those a warehouse lacks. */
record Constraints(Dialect dialect) {
  /** Each column's definition. */
  List<String> columns(Map<?, ?> columns) {
    Map<String, String> constraints = new HashMap<>();
    for (Object each : columns.values()) {
      ConfigReader column = new ConfigReader(each);
      constraints.put(
          column.text("name"), words(supported(column.list("constraints")).map(this::ofColumn)));
    }
    boolean nests = dialect == Dialect.BIGQUERY;
    List<String> definitions = new ArrayList<>();
    for (Object each : (nests ? StructColumns.nest(columns, constraints) : columns).values()) {
      ConfigReader column = new ConfigReader(each);
      String name = column.text("name");
      definitions.add(
          words(
              column.isTrue("quote") ? Names.quote(dialect, name) : name,
              column.text("data_type"),
              nests ? "" : constraints.getOrDefault(name, "")));
    }
    return definitions;
  }

  List<String> ofModel(List<Object> constraints) {
    List<String> clauses = new ArrayList<>();
    for (ConfigReader constraint : supported(constraints).toList()) {
      String body = ofTable(constraint);
      if (!body.isEmpty()) {
        clauses.add(
            constraint.isTrue("name") ? words("constraint", constraint.text("name"), body) : body);
      }
    }
    return clauses;
  }

  private Stream<ConfigReader> supported(List<Object> constraints) {
    List<String> lacking =
        switch (dialect) {
          case REDSHIFT, SNOWFLAKE -> List.of("check");
          case BIGQUERY -> List.of("check", "unique");
          case DUCKDB, POSTGRES, SPARK -> List.of();
        };
    return constraints.stream()
        .map(ConfigReader::new)
        .filter(c -> !lacking.contains(c.text("type")));
  }

  private String ofColumn(ConfigReader constraint) {
    String expression = constraint.text("expression");
    return switch (constraint.text("type")) {
      case "check" -> expression.isEmpty() ? "" : "check (" + expression + ")";
      case "not_null" -> words("not null", expression);
      case "unique" -> words("unique", expression);
      case "primary_key" -> key(words("primary key", expression));
      case "foreign_key" -> key(references(constraint));
      case "custom" -> expression;
      default ->
          throw ConfigReader.invalid(
              "'" + constraint.text("type") + "' is not a type of constraint");
    };
  }

  private String ofTable(ConfigReader constraint) {
    String expression = constraint.text("expression");
    String columns = listed(constraint.texts("columns"));
    return switch (constraint.text("type")) {
      case "not_null" -> "";
      case "unique" -> words("unique", expression, columns);
      case "primary_key" -> key(words("primary key", expression, columns));
      case "foreign_key" -> {
        String references = references(constraint);
        yield references.isEmpty() ? "" : key(words("foreign key", columns, references));
      }
      default -> ofColumn(constraint);
    };
  }

  private String references(ConfigReader constraint) {
    if (constraint.isTrue("to") && constraint.isTrue("to_columns")) {
      String table = constraint.text("to");
      // DuckDB refuses a database's name here, even its own.
      String local =
          dialect == Dialect.DUCKDB ? table.replaceFirst("^[^.]+\\.(?=[^.]+\\.)", "") : table;
      return words("references", local, listed(constraint.texts("to_columns")));
    }
    return constraint.isTrue("expression") ? "references " + constraint.text("expression") : "";
  }

  private String key(String clause) {
    return dialect == Dialect.BIGQUERY && !clause.isEmpty() ? clause + " not enforced" : clause;
  }

  private static String listed(List<String> names) {
    return "(" + String.join(", ", names) + ")";
  }

  private static String words(String... parts) {
    return words(Stream.of(parts));
  }

  private static String words(Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
  }
}
