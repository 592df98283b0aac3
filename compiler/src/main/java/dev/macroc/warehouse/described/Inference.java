package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Field;
import dev.macroc.sql.validate.Finding;
import dev.macroc.sql.validate.Shape;
import dev.macroc.sql.validate.Validator;
import dev.macroc.warehouse.Once;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * One SQL text, validated against a schema.
 *
 * @param inputs the tables that it names, and for each what was found
 */
record Inference(
    String sql, Schema schema, Analysis analysis, Map<List<String>, Optional<Stored>> inputs) {
  static Inference of(String sql, Schema schema) {
    Map<List<String>, Optional<Stored>> inputs = new LinkedHashMap<>();
    Analysis analysis =
        Validator.validate(
            sql,
            schema.dialect(),
            Stored.asTables(name -> inputs.computeIfAbsent(name, schema::find)));
    return new Inference(sql, schema, analysis, inputs);
  }

  /**
   * The columns of the query. The validator names nearly all, and most of their types. For SQL in
   * its own dialect, DuckDB tells the rest.
   *
   * @param subject what the query is, for messages
   * @param fixture the fixture that would describe its columns
   */
  Layout layout(String subject, String fixture) {
    Supplier<List<DuckDb.Column>> described = new Once<>(() -> describe(subject, fixture));
    Shape output = analysis.output();
    Set<String> yamlSources =
        output.isComplete()
            ? Set.of()
            : layouts().stream()
                .flatMap(input -> input.yamlSources().stream())
                .collect(Collectors.toSet());
    if (output.coverage() != Shape.Coverage.OPEN) {
      List<Layout.Slot> slots = new ArrayList<>();
      for (Field field : output.fields()) {
        slots.add(slot(field, slots.size(), described, subject, fixture));
      }
      return new Layout(slots, "its SQL", yamlSources, null);
    }
    try {
      List<Layout.Slot> slots =
          described.get().stream()
              .map(column -> Layout.Slot.typed(Dialect.DUCKDB, column.name(), column::type))
              .toList();
      return new Layout(slots, "its SQL, on DuckDB", yamlSources, null);
    } catch (Fault fault) {
      Gap gap = Gap.behind(fault, subject, fixture);
      return Layout.unknown(
          output.fields().stream()
              .map(field -> slot(field, 0, described, subject, fixture))
              .toList(),
          gap);
    }
  }

  private Layout.Slot slot(
      Field field,
      int index,
      Supplier<List<DuckDb.Column>> described,
      String subject,
      String fixture) {
    String type = field.type();
    if (type != null) {
      return Layout.Slot.typed(schema.dialect(), field.name(), () -> type);
    }
    return Layout.Slot.untyped(
        field.name(),
        () -> {
          try {
            if (schema.dialect() != Dialect.DUCKDB) {
              requireInputTypes(field.name());
            }
            return described.get().get(index).type();
          } catch (Fault fault) {
            throw Gap.behind(fault, subject, fixture)
                .fault("the type of column " + field.name() + " of " + subject);
          }
        });
  }

  /**
   * A type is mostly unknown because that of the column it comes from is, which is the better gap
   * to show.
   */
  private void requireInputTypes(String column) {
    layouts().stream()
        .flatMap(input -> input.find(column).stream())
        .findFirst()
        .ifPresent(Layout.Slot::requireType);
  }

  private List<DuckDb.Column> describe(String subject, String fixture) {
    List<Gap> gaps =
        new ArrayList<>(layouts().stream().map(Layout::gap).filter(Objects::nonNull).toList());
    inputs.forEach(
        (name, table) -> {
          String written = String.join(".", name);
          if (table.isEmpty() && !SqlText.lower(written).contains("information_schema")) {
            gaps.add(
                new Gap(
                    subject + " reads " + written + ", which nothing describes",
                    Gap.columnsOf(written)));
          }
        });
    List<SqlText> statements = SqlText.split(schema.dialect(), sql);
    if (gaps.isEmpty() && schema.dialect() == Dialect.DUCKDB && statements.size() == 1) {
      return schema.engine().describe(statements.get(0), schema);
    }
    Gap gap = gaps.isEmpty() ? new Gap(obstacle(subject), fixture) : Gap.merge(gaps);
    throw gap.fault("the columns of " + subject);
  }

  private String obstacle(String subject) {
    return analysis.findings().stream()
        .map(Finding::diagnostic)
        .filter(diagnostic -> diagnostic.isError())
        .map(error -> "the SQL of " + subject + " has an error: " + error.message())
        .findFirst()
        .orElse("macroc cannot work that out from the SQL of " + subject);
  }

  private List<Layout> layouts() {
    return inputs.values().stream().flatMap(Optional::stream).map(Stored::layout).toList();
  }
}
