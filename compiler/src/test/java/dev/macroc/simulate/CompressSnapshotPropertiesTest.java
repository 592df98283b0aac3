package dev.macroc.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;

/** Holds {@code scd.compress_snapshot}, on DuckDB, against a model of what it should give. */
class CompressSnapshotPropertiesTest {
  private static final int ENTITIES = 150;
  private static final LocalDate START = LocalDate.of(2024, 1, 1);
  private static final LocalDate SENTINEL = LocalDate.of(9999, 12, 31);

  /** Pairs that a careless comparison confuses. */
  private static final List<List<@Nullable String>> VALUES =
      List.of(pair("a-", "b"), pair("a", "-b"), pair(null, "b"), pair("", "b"), pair(null, null));

  private static final String PROJECT =
      """
      === models/sources.yml
      sources: [{name: raw, tables: [{name: versions}]}]
      === macros/compress.sql
      {% macro compress(relation) %}
        with history as (select * from {{ relation }}),
        {{ scd.compress_snapshot('history', ['part_id', 'lot_id'], ['x', 'y'], valid_from='since',
          valid_to='until', scd_id=none, updated_at=none, is_deleted='gone') }}
      {% endmacro %}
      {% macro by_day(relation) %}
        select day, part_id, lot_id, x, y
        from generate_series(date '2023-12-31', date '2024-02-15', interval 1 day) as days(day)
        join {{ relation }} on {{ scd.valid_at(relation, 'day', valid_from='since', valid_to='until', is_deleted='gone') }}
      {% endmacro %}
      === models/once.sql
      {{ compress(source('raw', 'versions')) }}
      === models/twice.sql
      {{ compress(ref('once')) }}
      === models/days_before.sql
      {{ by_day(source('raw', 'versions')) }}
      === models/days_after.sql
      {{ by_day(ref('once')) }}
      """;

  private record Version(
      List<@Nullable String> id,
      List<@Nullable String> values,
      boolean gone,
      LocalDate since,
      @Nullable LocalDate until) {
    boolean continues(Version earlier) {
      return since.equals(earlier.until)
          && id.equals(earlier.id)
          && values.equals(earlier.values)
          && gone == earlier.gone;
    }

    List<@Nullable String> row() {
      return Arrays.asList(
          id.get(0),
          id.get(1),
          values.get(0),
          values.get(1),
          since.toString(),
          Objects.toString(until, null),
          gone ? "True" : "False");
    }
  }

  @Property(seed = "6", tries = 4, shrinking = ShrinkingMode.OFF)
  void mergesJustTheVersionsThatTouchAndAgree(@ForAll Random random) throws IOException {
    List<Version> versions =
        IntStream.range(0, ENTITIES).boxed().flatMap(n -> history(n, random).stream()).toList();
    List<String> columns = List.of("part_id", "lot_id", "x", "y", "since", "until", "gone");

    Map<String, SimulatedTable> tables =
        new ScdProject(PROJECT)
            .step(Map.of(), "versions", columns, versions.stream().map(Version::row).toList())
            .simulate()
            .get(0)
            .tables();

    List<Version> expected = compressed(versions);
    assertThat(expected).hasSizeLessThan(versions.size());
    assertThat(ScdProject.rows(tables, "once", columns))
        .containsExactlyInAnyOrderElementsOf(expected.stream().map(Version::row).toList());
    assertThat(ScdProject.rows(tables, "once", List.of("pk_part_lot"))).doesNotHaveDuplicates();
    assertThat(tables.get("twice")).as("compressing again").isEqualTo(tables.get("once"));
    assertThat(tables.get("days_after"))
        .as("the as-of answers")
        .isEqualTo(tables.get("days_before"));
  }

  private static List<Version> compressed(List<Version> versions) {
    List<Version> runs = new ArrayList<>();
    for (Version version : versions) {
      LocalDate since =
          !runs.isEmpty() && version.continues(runs.get(runs.size() - 1))
              ? runs.remove(runs.size() - 1).since
              : version.since;
      runs.add(new Version(version.id, version.values, version.gone, since, version.until));
    }
    return runs;
  }

  /** One entity's versions in order, with gaps, deletion markers and versions of no length. */
  private static List<Version> history(int entity, Random random) {
    // These ids run into each other if they are joined with a dash.
    List<@Nullable String> id =
        entity % 2 == 0 ? pair("p" + entity / 2 + "-", "l") : pair("p" + entity / 2, "-l");
    List<Version> versions = new ArrayList<>();
    List<@Nullable String> values = VALUES.get(0);
    LocalDate day = START;
    boolean lasted = true;
    for (int left = random.nextInt(8); left >= 0; left--) {
      values = random.nextBoolean() ? values : VALUES.get(random.nextInt(VALUES.size()));
      // Two versions of no length in a row would have no order.
      LocalDate end = day.plusDays(random.nextInt(lasted ? 0 : 1, 4));
      lasted = end.isAfter(day);
      boolean open = left == 0 && random.nextInt(4) > 0;
      LocalDate openEnd = random.nextBoolean() ? null : SENTINEL;
      versions.add(new Version(id, values, random.nextInt(6) == 0, day, open ? openEnd : end));
      day = end.plusDays(random.nextInt(5) == 0 ? 1 : 0);
    }
    return versions;
  }

  private static List<@Nullable String> pair(@Nullable String first, @Nullable String second) {
    return Arrays.asList(first, second);
  }
}
