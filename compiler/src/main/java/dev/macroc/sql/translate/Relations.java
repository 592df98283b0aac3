package dev.macroc.sql.translate;

import java.util.List;
import java.util.Optional;

/** Where the tables that a query names are in DuckDB. */
@FunctionalInterface
public interface Relations {
  /** The table with this name, each part in the case that the warehouse stores it in. */
  Optional<Table> find(List<String> storedNameParts);

  /** A table or view, whose {@code duckDbName} is SQL text, already quoted. */
  record Table(String duckDbName, List<Column> columns) {}

  /** A column, named in the case that the warehouse stores it in. */
  record Column(String name, String duckDbType) {}
}
