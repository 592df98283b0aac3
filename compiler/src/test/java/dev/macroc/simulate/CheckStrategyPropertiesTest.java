package dev.macroc.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.jspecify.annotations.Nullable;

/**
 * Holds the strategy {@code scd.check}, on DuckDB, against a model of the history that it keeps.
 */
class CheckStrategyPropertiesTest {
  private static final int ENTITIES = 40;
  private static final int RUNS = 8;
  private static final int RUN_THAT_ADDS_GRADE = 3;
  private static final List<@Nullable String> TEAMS = Arrays.asList("red", "", null);
  private static final List<@Nullable String> GRADES = Arrays.asList("high", null, null);
  private static final Path OPT_IN =
      Path.of("../fixtures/custom-check-strategy/macros/use_scd_check.sql");

  private static final String PROJECT =
      """
      === models/sources.yml
      sources: [{name: raw, tables: [{name: staff}]}]
      === macros/staff.sql
      {% macro staff(hard_deletes, merge) %}
        {{ config(strategy='scd.check', unique_key=['site', 'id'], hard_deletes=hard_deletes,
          snapshot_meta_column_names={'dbt_valid_from': 'valid_from', 'dbt_valid_to': 'valid_to', 'dbt_scd_id': 'valid_from'},
          meta={'run_time_cols': ['noise'], 'merge': merge}) }}
        select * exclude (unselected), random() as noise from {{ source('raw', 'staff') }}
      {% endmacro %}
      {# Postgres' three statements run on DuckDB too. #}
      {% macro duckdb__apply_changes(target, source, insert_cols) %}
        {{ (scd.default__apply_changes if config.get('meta').merge else scd.postgres__apply_changes)(target, source, insert_cols) }}
      {% endmacro %}
      === snapshots/staff.sql
      {% snapshot keeping %}{{ staff('ignore', true) }}{% endsnapshot %}
      {% snapshot closing %}{{ staff('invalidate', true) }}{% endsnapshot %}
      {% snapshot closing_without_merge %}{{ staff('invalidate', false) }}{% endsnapshot %}
      === macros/opt_in.sql
      """;

  private record State(@Nullable String team, @Nullable String grade) {}

  /** Each entity's state at the last run of each day. An empty state is a deleted entity. */
  private static final class Model {
    private final Map<Integer, NavigableMap<LocalDate, Optional<State>>> days = new TreeMap<>();

    void see(int entity, LocalDate day, Optional<State> state) {
      days.computeIfAbsent(entity, absent -> new TreeMap<>()).put(day, state);
    }

    List<List<@Nullable String>> rows(boolean withGrade) {
      List<List<@Nullable String>> rows = new ArrayList<>();
      days.forEach(
          (entity, states) -> {
            String end = "9999-12-31";
            for (Map.Entry<LocalDate, Optional<State>> day : states.descendingMap().entrySet()) {
              Map.Entry<LocalDate, Optional<State>> before = states.lowerEntry(day.getKey());
              if (before == null || !before.getValue().equals(day.getValue())) {
                if (day.getValue().isPresent()) {
                  rows.add(
                      row(entity, day.getValue().get(), withGrade, day.getKey().toString(), end));
                }
                end = day.getKey().toString();
              }
            }
          });
      return rows;
    }
  }

  @Property(seed = "6", tries = 3, shrinking = ShrinkingMode.OFF)
  void keepsTheLastStateOfEachDay(@ForAll Random random) throws IOException {
    ScdProject project = new ScdProject(PROJECT + Files.readString(OPT_IN));
    Model keeping = new Model();
    Model closing = new Model();
    List<Map<String, List<List<@Nullable String>>>> expected = new ArrayList<>();
    Map<Integer, State> states = new HashMap<>();
    LocalDate today = LocalDate.of(2024, 2, 27);
    for (int run = 0; run < RUNS; run++) {
      today = today.plusDays(random.nextBoolean() ? 0 : random.nextInt(1, 3));
      boolean withGrade = run >= RUN_THAT_ADDS_GRADE;
      List<List<@Nullable String>> source = new ArrayList<>();
      for (int entity = 0; entity < ENTITIES; entity++) {
        State changed = new State(pick(TEAMS, random), withGrade ? pick(GRADES, random) : null);
        State state =
            states.merge(entity, changed, (old, fresh) -> random.nextBoolean() ? old : fresh);
        boolean present = random.nextInt(4) > 0;
        closing.see(entity, today, present ? Optional.of(state) : Optional.empty());
        if (present) {
          keeping.see(entity, today, Optional.of(state));
          source.add(row(entity, state, withGrade, "run " + run));
        }
      }
      project.step(
          Map.of("now", today + " 0" + run + ":00:00"),
          "staff",
          columns(withGrade, "unselected"),
          source);
      List<List<@Nullable String>> closed = closing.rows(withGrade);
      expected.add(
          Map.of(
              "keeping",
              keeping.rows(withGrade),
              "closing",
              closed,
              "closing_without_merge",
              closed));
    }

    List<Simulation.Step> steps = project.simulate();

    for (int run = 0; run < RUNS; run++) {
      List<String> columns = columns(run >= RUN_THAT_ADDS_GRADE, "valid_from", "valid_to");
      for (Map.Entry<String, List<List<@Nullable String>>> table : expected.get(run).entrySet()) {
        assertThat(ScdProject.rows(steps.get(run).tables(), table.getKey(), columns))
            .as("%s after run %d", table.getKey(), run)
            .containsExactlyInAnyOrderElementsOf(table.getValue());
      }
    }
  }

  private static List<String> columns(boolean withGrade, String... rest) {
    List<String> columns =
        new ArrayList<>(List.of("site", "id", "team", "grade").subList(0, withGrade ? 4 : 3));
    columns.addAll(List.of(rest));
    return columns;
  }

  private static List<@Nullable String> row(
      int entity, State state, boolean withGrade, String... rest) {
    List<@Nullable String> all =
        Arrays.asList(
            "site " + entity % 2, String.valueOf(entity / 2), state.team(), state.grade());
    List<@Nullable String> row = new ArrayList<>(all.subList(0, withGrade ? 4 : 3));
    row.addAll(List.of(rest));
    return row;
  }

  private static @Nullable String pick(List<@Nullable String> values, Random random) {
    return values.get(random.nextInt(values.size()));
  }
}
