package dev.macroc.warehouse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.Quoting;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A relation's name as the warehouse stores it. A part that was not written is null. */
public record TableName(
    @Nullable String database, @Nullable String schema, @Nullable String table) {
  public static TableName of(Relation relation) {
    Dialect dialect = relation.dialect();
    Quoting quoting = relation.quoting();
    // Spark's temporary views are relations that leave their schema out.
    boolean spark = dialect == Dialect.SPARK;
    return new TableName(
        spark ? null : stored(dialect, relation.database(), quoting.database()),
        spark && !relation.included().schema()
            ? null
            : stored(dialect, relation.schema(), quoting.schema()),
        stored(dialect, relation.identifier(), quoting.identifier()));
  }

  /** The last three of one or more stored parts. */
  public static TableName of(List<String> parts) {
    int count = parts.size();
    return new TableName(
        count > 2 ? parts.get(count - 3) : null,
        count > 1 ? parts.get(count - 2) : null,
        parts.get(count - 1));
  }

  private static @Nullable String stored(Dialect dialect, @Nullable String part, boolean quoted) {
    if (part == null || part.isEmpty()) {
      return null;
    }
    // Sources often carry quotes in the name itself, and switch quoting off.
    String quote = Names.quoteCharacter(dialect);
    boolean inQuotes =
        !quoted && part.length() > 2 && part.startsWith(quote) && part.endsWith(quote);
    String name = inQuotes ? part.substring(1, part.length() - 1) : part;
    return Names.storedRelation(dialect, name, quoted || inQuotes);
  }

  /** The relation that the adapter makes of this name when it lists a schema. */
  public Relation toRelation(Dialect dialect, String type) {
    Quoting quoting = dialect == Dialect.SPARK ? Quoting.NONE : Quoting.ALL;
    return Relation.of(dialect, database, schema, table, quoting).withType(type);
  }

  @Override
  public String toString() {
    return Stream.of(database, schema, table)
        .filter(Objects::nonNull)
        .collect(Collectors.joining("."));
  }
}
