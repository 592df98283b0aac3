package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.validate.Field;
import dev.macroc.sql.validate.Shape;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the columns of a table or a query.
 *
 * @param slots all the columns, or those that are known if there is a {@code gap}
 * @param origin where they came from, worded to follow "from"
 * @param yamlSources the sources whose YAML is taken on trust for the list to be whole
 * @param gap why the list may not be whole
 */
record Layout(List<Slot> slots, String origin, Set<String> yamlSources, @Nullable Gap gap) {
  /**
   * A column.
   *
   * @param evident its type, if that can be told without running DuckDB
   * @param type its type by any means, or a {@link Gap}'s fault
   */
  record Slot(String name, Supplier<Optional<String>> evident, Supplier<String> type) {
    static Slot typed(Dialect dialect, String name, Supplier<String> anySpelling) {
      Supplier<String> type = () -> ColumnType.parse(dialect, anySpelling.get()).toString();
      return new Slot(name, () -> Optional.of(type.get()), type);
    }

    static Slot untyped(String name, Supplier<String> lastResort) {
      return new Slot(name, Optional::empty, lastResort);
    }

    void requireType() {
      Objects.requireNonNull(type.get());
    }

    Slot named(String other) {
      return new Slot(other, evident, type);
    }
  }

  static Layout of(List<Slot> slots, String origin) {
    return new Layout(slots, origin, Set.of(), null);
  }

  static Layout unknown(List<Slot> known, Gap gap) {
    return new Layout(known, "nowhere", Set.of(), gap);
  }

  /** The layout of a relation, which is unknown if working it out fails. */
  static Layout orGap(Supplier<Layout> work, String reference) {
    try {
      return work.get();
    } catch (Fault fault) {
      return unknown(List.of(), Gap.behind(fault, reference, Gap.columnsOf(reference)));
    }
  }

  boolean isKnown() {
    return gap == null;
  }

  Layout with(List<Slot> others) {
    return new Layout(others, origin, yamlSources, gap);
  }

  /** These columns, with the types that are not evident taken from columns of the same name. */
  Layout withTypesFrom(Layout other) {
    return with(
        slots.stream()
            .map(
                slot ->
                    evident(slot) != null
                        ? slot
                        : other.find(slot.name()).orElse(slot).named(slot.name()))
            .toList());
  }

  Layout from(String otherOrigin) {
    return new Layout(slots, otherOrigin, yamlSources, gap);
  }

  /** All the columns of {@code subject}, or the fault that asks for a fixture. */
  List<Slot> require(String subject) {
    if (gap != null) {
      throw gap.fault("the columns of " + subject);
    }
    return slots;
  }

  /** The column of this name, or else one whose name differs only in letter case. */
  Optional<Slot> find(String name) {
    return slots.stream()
        .filter(slot -> slot.name().equals(name))
        .findFirst()
        .or(() -> slots.stream().filter(slot -> slot.name().equalsIgnoreCase(name)).findFirst());
  }

  Shape shape() {
    Shape.Coverage coverage =
        gap != null
            ? Shape.Coverage.OPEN
            : yamlSources.isEmpty() ? Shape.Coverage.COMPLETE : Shape.Coverage.LISTED;
    return new Shape(
        slots.stream().map(slot -> new Field(slot.name(), evident(slot))).toList(), coverage);
  }

  private static @Nullable String evident(Slot slot) {
    try {
      return slot.evident().get().orElse(null);
    } catch (Fault unreadableSeed) {
      // Whoever needs this type is told why there is none.
      return null;
    }
  }
}
