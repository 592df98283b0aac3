package dev.macroc.sql.validate;

import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The tables of a FROM clause, or of one side of a join. */
final class Sources {
  /** A column of one of the tables. */
  record Match(Source source, Column column) {}

  private final List<Source> list = new ArrayList<>();

  /** The keys of USING and NATURAL joins. */
  private final Set<String> joinKeys = new HashSet<>();

  /** Those of them whose two sides differ in type. */
  private final Set<String> retyped = new HashSet<>();

  /** The columns that {@code *} gives before the rest. */
  private List<Match> leading = List.of();

  private Coverage coverage = Coverage.COMPLETE;
  private boolean ordered = true;

  static Sources of(Source source) {
    Sources sources = new Sources();
    sources.list.add(source);
    sources.coverage = source.columns.coverage();
    return sources;
  }

  void addAll(Sources other) {
    ordered &= other.ordered && (list.isEmpty() || other.leading.isEmpty());
    leading = list.isEmpty() ? other.leading : leading;
    list.addAll(other.list);
    joinKeys.addAll(other.joinKeys);
    retyped.addAll(other.retyped);
    coverage = coverage.and(other.coverage);
  }

  /** Makes the columns {@code key} of these tables and of {@code right} one. */
  void merge(String key, Sources right) {
    List<Type> types = find(key).stream().map(match -> match.column().type()).toList();
    if (!types.equals(right.find(key).stream().map(match -> match.column().type()).toList())) {
      retyped.add(key);
    }
    joinKeys.add(key);
    right.list.forEach(source -> source.merged.add(key));
  }

  /** Moves the columns with these keys to the front of {@code *}. */
  void lead(List<String> keys) {
    Set<Match> first = new LinkedHashSet<>();
    keys.forEach(key -> first.addAll(find(key)));
    leading.forEach(match -> first.add(typed(match.source(), match.column())));
    leading = List.copyOf(first);
  }

  List<Source> list() {
    return list;
  }

  List<Columns> columns() {
    return list.stream().map(source -> source.columns).toList();
  }

  Coverage coverage() {
    return coverage;
  }

  boolean isJoinKey(String key) {
    return joinKeys.contains(key);
  }

  /** The columns that a name with no table means. More than one is ambiguous. */
  List<Match> find(String key) {
    List<Match> found = new ArrayList<>(1);
    for (Source source : list) {
      if (!source.merged.contains(key)) {
        for (Column column : source.columns.find(key)) {
          found.add(typed(source, column));
        }
      }
    }
    return found;
  }

  /** The columns of {@code *}. */
  List<Match> all() {
    List<Match> all = new ArrayList<>(leading);
    for (Source source : list) {
      for (Column column : source.columns.list()) {
        Match match = typed(source, column);
        boolean placed = isJoinKey(column.key()) && leading.contains(match);
        if (!placed && !source.merged.contains(column.key())) {
          all.add(match);
        }
      }
    }
    return all;
  }

  /** Whether {@link #all} has every column, in the warehouse's order. */
  Coverage starCoverage() {
    return ordered ? coverage : Coverage.OPEN;
  }

  private Match typed(Source source, Column column) {
    return new Match(
        source, retyped.contains(column.key()) ? column.withType(Type.UNKNOWN) : column);
  }
}
