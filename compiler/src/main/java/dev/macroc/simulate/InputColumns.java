package dev.macroc.simulate;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.warehouse.Upstream.DeclaredColumn;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.fixture.Data;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one input at each step that gives its rows. Types are settled over the whole
 * history, so that a column does not change type in a step where it holds only NULLs.
 *
 * @param declared the columns that the input's YAML lists
 * @param givens what each of those steps gives, in order
 */
record InputColumns(List<DeclaredColumn> declared, List<Data> givens) {
  /** The columns that the step lists. Otherwise, the declared ones and any named so far. */
  List<DuckDb.Column> at(int index) {
    Map<String, String> names = new LinkedHashMap<>();
    List<Data.Column> listed = givens.get(index).columns();
    Stream<String> candidates =
        listed.isEmpty()
            ? Stream.concat(
                declared.stream().map(DeclaredColumn::name),
                givens.subList(0, index + 1).stream().flatMap(InputColumns::names))
            : listed.stream().map(Data.Column::name);
    candidates.forEach(name -> names.putIfAbsent(key(name), unquoted(name)));
    return names.values().stream()
        .map(name -> new DuckDb.Column(name, type(key(name), index)))
        .toList();
  }

  /** A column's name as it is compared with others. */
  static String key(String name) {
    return unquoted(name).toLowerCase(Locale.ROOT);
  }

  private static String unquoted(String name) {
    return name.matches("\".+\"|`.+`") ? name.substring(1, name.length() - 1) : name;
  }

  private static Stream<String> names(Data data) {
    return Stream.concat(
        data.columns().stream().map(Data.Column::name),
        data.rows() == null ? Stream.empty() : data.rows().names().stream());
  }

  private String type(String column, int index) {
    List<@Nullable String> stated = new ArrayList<>();
    for (int i = index; i >= 0; i--) {
      givens.get(i).columns().stream()
          .filter(each -> key(each.name()).equals(column))
          .forEach(each -> stated.add(each.type()));
    }
    declared.stream()
        .filter(each -> key(each.name()).equals(column))
        .forEach(each -> stated.add(each.dataType()));
    return stated.stream()
        .filter(Objects::nonNull)
        .findFirst()
        .map(InputColumns::onDuckDb)
        .orElseGet(() -> inferred(column));
  }

  /** The narrowest type that holds the column's values in every step. */
  private String inferred(String column) {
    Set<TypeFamily> families = EnumSet.noneOf(TypeFamily.class);
    for (Data given : givens) {
      Data.Rows rows = given.rows();
      for (String name : rows == null ? List.<String>of() : rows.names()) {
        String type =
            rows != null && key(name).equals(column) ? rows.type(Dialect.DUCKDB, name) : null;
        if (type != null) {
          families.add(ColumnType.parse(Dialect.DUCKDB, type).family());
        }
      }
    }
    if (families.contains(TypeFamily.FLOAT)) {
      families.remove(TypeFamily.INTEGER);
    }
    if (families.contains(TypeFamily.DATETIME)) {
      families.remove(TypeFamily.DATE);
    }
    return families.size() == 1
        ? standardType(families.iterator().next()).orElseThrow()
        : "VARCHAR";
  }

  /** A type as it is written, or DuckDB's counterpart if only another warehouse has that name. */
  static String onDuckDb(String written) {
    if (ColumnType.parse(Dialect.DUCKDB, written).family() != TypeFamily.OTHER) {
      return written;
    }
    return Stream.of(Dialect.values())
        .map(dialect -> ColumnType.parse(dialect, written))
        .flatMap(
            type ->
                type.family() == TypeFamily.DECIMAL && type.scale() != null
                    ? Stream.of("DECIMAL(" + type.precision() + "," + type.scale() + ")")
                    : standardType(type.family()).stream())
        .findFirst()
        .orElse(written);
  }

  private static Optional<String> standardType(TypeFamily family) {
    return switch (family) {
      case INTEGER -> Optional.of("BIGINT");
      case DECIMAL, FLOAT -> Optional.of("DOUBLE");
      case TEXT -> Optional.of("VARCHAR");
      case BOOLEAN, DATE, TIME -> Optional.of(family.name());
      case DATETIME -> Optional.of("TIMESTAMP");
      case INSTANT -> Optional.of("TIMESTAMPTZ");
      case ARRAY, STRUCT, OTHER -> Optional.empty();
    };
  }
}
