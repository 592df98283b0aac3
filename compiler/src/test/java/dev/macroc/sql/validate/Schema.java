package dev.macroc.sql.validate;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tables of {@code schema.sql}, which the real engines were given too. Besides them, {@code
 * raw} has unknown columns, {@code listed} has a partial list, and {@code keyed} may have a key.
 */
final class Schema implements Tables {
  static final Path CASES = Path.of("src/test/resources/sql/validate");

  private final Map<String, Shape> tables = new HashMap<>();

  Schema(Dialect dialect) {
    for (String line : lines(CASES.resolve("schema.sql"))) {
      Matcher table = Pattern.compile("create table (\\w+) \\((.*)\\);").matcher(line);
      if (table.matches()) {
        tables.put(table.group(1), Shape.complete(fields(table.group(2), dialect)));
      }
    }
    tables.put("raw", Shape.OPEN);
    tables.put("listed", Shape.listed(fields("id integer, label text", dialect)));
    tables.put("keyed", Shape.complete(fields("id integer, label text", dialect)));
  }

  private static List<Field> fields(String definitions, Dialect dialect) {
    List<Field> fields = new ArrayList<>();
    for (String definition : definitions.split(", ", 0)) {
      String[] parts = definition.split(" ", 2);
      String name = Names.storedColumn(dialect, parts[0], false);
      fields.add(new Field(name, ColumnType.parse(dialect, parts[1]).toString()));
    }
    return fields;
  }

  static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Optional<Shape> find(List<String> name) {
    return Optional.ofNullable(tables.get(name.get(name.size() - 1).toLowerCase(Locale.ROOT)));
  }

  @Override
  public boolean mayHavePrimaryKey(List<String> name) {
    return name.contains("keyed") || name.contains("raw");
  }
}
