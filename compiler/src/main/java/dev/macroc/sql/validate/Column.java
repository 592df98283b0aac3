package dev.macroc.sql.validate;

import dev.macroc.sql.validate.type.Type;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table or query.
 *
 * @param name as stored, or empty when the warehouse makes one up
 * @param key what the name is looked up by
 * @param origin where the statement defines it, if it does
 */
record Column(String name, String key, Type type, @Nullable SqlNode origin) {
  static Column unnamed(Type type, @Nullable SqlNode origin) {
    return new Column("", "", type, origin);
  }

  boolean isNamed() {
    return !name.isEmpty();
  }

  Column withType(Type other) {
    return other.equals(type) ? this : new Column(name, key, other, origin);
  }

  Column from(SqlNode place) {
    return new Column(name, key, type, place);
  }
}
