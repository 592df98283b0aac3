package dev.macroc.lsp;

import dev.macroc.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an editor on a small project. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class WithShop {
  static final String REPORT = "models/report.sql";
  static final String MACROS = "macros/money.sql";
  static final String MONEY =
      """
      {% macro cents(column, scale=2) %}{{ adapter.dispatch('cents', 'shop')(column) }}{% endmacro %}
      {% macro default__cents(column) %}{{ divided(column) }}{% endmacro %}
      {% macro snowflake__cents(column) %}div0({{ column }}, 100){% endmacro %}
      {# Divides by a hundred. #}
      {% macro divided(column) %}{{ column }} / 100{% endmacro %}
      """;

  TestEditor editor;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    TestProject project =
        TestProject.of(
            """
            === dbt_project.yml
            name: shop
            vars:
              days: 7
              shop: {region: north}
            === models/schema.yml
            sources:
              - name: raw
                tables:
                  - name: people
                    columns: [{name: id, data_type: int}, {name: born, data_type: date}]
            models:
              - name: orders
                description: One row for each order.
            macros:
              - name: cents
                description: Cents as {{ 'dollars' }}.
                arguments: [{name: column, description: What to divide.}]
            === models/orders.sql
            select id, 250 as amount from {{ source('raw', 'people') }}
            === models/report.sql
            select {{ cents('amount') }} as price from {{ ref('orders') }}
            """,
            folder.resolve("my shöp"));
    editor = new TestEditor(project.write(MACROS, MONEY));
  }

  @AfterEach
  void close() throws IOException {
    editor.close();
  }
}
