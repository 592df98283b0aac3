package dev.macroc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.compile.select.Selection;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the recorded selections do not reach: long lists of terms, and absolute paths. */
class SelectionTest {
  private static final String SHOP =
      """
      === models/marts/eu.west/daily.sales.sql
      select 1 as id
      === models/marts/orders_v1.sql
      select 1 as id
      === models/marts/orders_v2.sql
      select 1 as id
      === models/docs/props.yml
      models:
        - name: orders
          versions: [{v: 1}, {v: 2}]
        - name: daily.sales
          columns: [{name: id, data_tests: [unique]}]
      sources:
        - {name: raw, tables: [{name: events}]}
      """;

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shop",
        "marts.eu",
        "shop.marts.eu.west",
        "daily.sales",
        "orders",
        "orders.v2",
        "orders_v1",
        "marts.ord*",
        "models/",
        "./models/marts//",
        "path:models/marts/eu.west",
        "models/marts/orders_v2.sql",
        "models/docs/props.yml",
        "daily.sales.sql",
        "file:daily.sales",
        "source:raw"
      })
  void aTermSelectsTheSameAfterManyOthers(String term) {
    Macroc shop = TestProject.of(SHOP, scratch).options().open();
    Stream<String> others = IntStream.range(0, 100).mapToObj(number -> "absent_" + number);

    assertThat(ids(shop, Stream.concat(others, Stream.of(term)).toArray(String[]::new)))
        .isNotEmpty()
        .isEqualTo(ids(shop, term));
  }

  @Test
  void theProjectsFolderCountsOnlyAtTheStartOfAPath() {
    String path = "models" + scratch + "/nested.sql";
    Macroc shop = TestProject.of("", scratch).write(path, "select 1").options().open();

    assertThat(ids(shop, path)).containsExactly("model.shop.nested");
    assertThat(ids(shop, scratch + "/" + path)).containsExactly("model.shop.nested");
  }

  private static List<String> ids(Macroc project, String... terms) {
    return project.list(Selection.of(terms)).nodes().stream().map(NodeResult::id).toList();
  }
}
