package dev.macroc.warehouse.adapter;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.warehouse.Column;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Holds a query to its model's contract. No statement depends on the outcome, so what is not known
 * about the query is passed over, and only a certain breach is a fault.
 */
final class Contract {
  private Contract() {}

  /** {@code contractSql} is a query with the declared columns. */
  static void check(Session session, String sql, String contractSql) {
    Map<String, Column> actual;
    Map<String, Column> declared;
    try {
      actual = byName(session.columnsOfQuery(sql));
      declared = byName(session.columnsOfQuery(contractSql));
    } catch (Fault unknown) {
      return;
    }
    List<String> breaches = new ArrayList<>();
    declared.forEach(
        (name, wanted) -> {
          Column found = actual.remove(name);
          if (found == null) {
            breaches.add(wanted.name() + " is missing from the query");
          } else if (differInKind(session.dialect(), found, wanted)) {
            breaches.add("%s is %s, not %s".formatted(found.name(), found.dtype(), wanted.dtype()));
          }
        });
    actual.values().forEach(extra -> breaches.add(extra.name() + " is not in the contract"));
    if (!breaches.isEmpty()) {
      throw new Fault("contract", "the model breaks its contract: " + String.join("; ", breaches));
    }
  }

  private static Map<String, Column> byName(List<Column> columns) {
    Map<String, Column> named = new LinkedHashMap<>();
    columns.forEach(column -> named.put(column.name().toLowerCase(Locale.ROOT), column));
    return named;
  }

  private static boolean differInKind(Dialect dialect, Column found, Column wanted) {
    TypeFamily left = family(dialect, found);
    TypeFamily right = family(dialect, wanted);
    return left != right && left != TypeFamily.OTHER && right != TypeFamily.OTHER;
  }

  private static TypeFamily family(Dialect dialect, Column column) {
    return column.hasKnownType()
        ? ColumnType.parse(dialect, column.dtype()).family()
        : TypeFamily.OTHER;
  }
}
