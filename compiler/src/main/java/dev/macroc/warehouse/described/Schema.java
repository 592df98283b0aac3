package dev.macroc.warehouse.described;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.TableName;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The relations that one node can see at one moment.
 *
 * @param before those that were there before the node ran, by the pattern of {@link #matching}
 * @param created those that its statements have made or changed
 * @param dropped those of {@code before} that its statements have removed or replaced
 */
record Schema(
    Dialect dialect,
    Engine engine,
    Function<TableName, List<Stored>> before,
    List<Stored> created,
    List<TableName> dropped) {

  /** The relations that are called {@code pattern} in any letter case. A null part matches any. */
  List<Stored> matching(TableName pattern) {
    return Stream.concat(
            before.apply(pattern).stream().filter(table -> !dropped.contains(table.name)),
            created.stream()
                .filter(table -> matches(pattern, table.name, String::equalsIgnoreCase)))
        .toList();
  }

  /** A relation that was named without its database is taken to be in any. */
  static boolean matches(TableName pattern, TableName name, BiPredicate<String, String> same) {
    return (name.database() == null || matches(pattern.database(), name.database(), same))
        && matches(pattern.schema(), name.schema(), same)
        && matches(pattern.table(), name.table(), same);
  }

  private static boolean matches(
      @Nullable String pattern, @Nullable String part, BiPredicate<String, String> same) {
    return pattern == null || (part != null && same.test(pattern, part));
  }

  Optional<Stored> find(List<String> parts) {
    return parts.size() > 3 ? Optional.empty() : find(TableName.of(parts));
  }

  /** The relation that a name means in a statement. */
  Optional<Stored> find(TableName name) {
    if (name.table() == null) {
      return Optional.empty();
    }
    List<Stored> found =
        matching(name).stream()
            .filter(
                table ->
                    !Names.relationsDifferByCase(dialect)
                        || matches(name, table.name, String::equals))
            .filter(table -> name.schema() != null || isOnSearchPath(table.name.schema()))
            .toList();
    // A temporary table hides others, and a name that fits several databases tells nothing.
    return found.stream().filter(table -> found.size() == 1 || table.name.equals(name)).findFirst();
  }

  private boolean isOnSearchPath(@Nullable String schema) {
    return schema == null || schema.equals(dialect == Dialect.DUCKDB ? "main" : "public");
  }

  Schema without(Stored table) {
    return new Schema(
        dialect,
        engine,
        before,
        created.stream().filter(other -> other != table).toList(),
        Stream.concat(dropped.stream(), Stream.of(table.name)).toList());
  }

  /** This schema with {@code table} in place of any relation of its name. */
  Schema with(Stored table) {
    Schema rest =
        find(table.name)
            .filter(old -> table.name.schema() != null || old.name.schema() == null)
            .map(this::without)
            .orElse(this);
    return new Schema(
        dialect,
        engine,
        before,
        Stream.concat(rest.created.stream(), Stream.of(table)).toList(),
        rest.dropped);
  }
}
