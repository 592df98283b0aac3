package dev.macroc.warehouse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Quoting;
import java.util.Map;

/** dbt's {@code api}: the adapter's relation and column classes. */
public final class Api {
  private Api() {}

  /** The dialect's name for a generic type such as {@code string}. Any other is left as it is. */
  public static String translateType(Dialect dialect, String type) {
    return new ColumnClass(dialect).translate(type);
  }

  /** {@code quoting} is the project's, which {@code api.Relation.create} starts from. */
  public static Map<String, Object> of(Dialect dialect, Quoting quoting) {
    return Map.of(
        "Relation", new RelationFactory(dialect, quoting), "Column", new ColumnClass(dialect));
  }
}
