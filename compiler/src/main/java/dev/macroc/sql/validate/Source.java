package dev.macroc.sql.validate;

import java.util.HashSet;
import java.util.Set;
import org.apache.calcite.sql.SqlIdentifier;
import org.jspecify.annotations.Nullable;

/** One table of a FROM clause. */
final class Source {
  /** The alias, or else the table's own name. */
  final @Nullable SqlIdentifier name;

  /** The key of the name's last part, or empty. */
  final String key;

  final Columns columns;

  /** The warehouse's table, unless this is a subquery, a CTE or a function. */
  final @Nullable SqlIdentifier table;

  /** The keys of the columns that USING has merged into those of an earlier table. */
  final Set<String> merged = new HashSet<>();

  Source(Pass pass, @Nullable SqlIdentifier name, Columns columns, @Nullable SqlIdentifier table) {
    this.name = name;
    this.key = name == null ? "" : pass.key(name);
    this.columns = columns;
    this.table = table;
  }

  /** Whether a schema may stand before its name. */
  boolean hasOwnName() {
    return table != null && table.equals(name);
  }

  @Override
  public String toString() {
    return name == null ? "a subquery" : "'" + name.names.get(name.names.size() - 1) + "'";
  }
}
