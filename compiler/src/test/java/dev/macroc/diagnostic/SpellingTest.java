package dev.macroc.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "ordrs, orders",
    "orderss, orders",
    "oredrs, orders",
    "xrders, orders",
    "ORDERS, orders",
    "stg_custmoer, stg_customers",
    "tsg_cutsomerz, stg_customers",
    "oredr,",
    "tsg_cutsomzrz,",
    "orders,"
  })
  void allowsOneEditInFourLetters(String written, String meant) {
    assertThat(Spelling.closest(written, List.of("orders", "stg_customers")).orElse(null))
        .isEqualTo(meant);
  }

  @Test
  void theNearestWinsAndThenTheFirstByName() {
    assertThat(Spelling.closest("payments_x", List.of("payments", "payments_b", "payments_a")))
        .contains("payments_a");
    assertThat(Spelling.closest("payments_x", List.of("payments_b", "payments", "payments_c")))
        .contains("payments_b");
  }
}
