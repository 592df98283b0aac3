package dev.macroc.jinja.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only query results hold a Decimal, so no template case reaches one. The answers are Python's. */
class DecimalTest {
  @ParameterizedTest
  @CsvSource({
    "1.10, ADD, 2, 3.10",
    "1.10, MULTIPLY, 2.0, 2.200",
    "1, DIVIDE, 3, 0.3333333333333333333333333333",
    "10.00, DIVIDE, 4, 2.50",
    "100, DIVIDE, 0.1, 1.00E+3",
    "-7, FLOOR_DIVIDE, 2, -3",
    "-7.5, MODULO, 2, -1.5",
    "1.5, POWER, 2, 2.25",
  })
  void arithmeticKeepsPythonsDigits(BigDecimal a, Operator operator, BigDecimal b, String result) {
    assertThat(Py.str(operator.apply(a, b))).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1234.50 | ,    | 1,234.50",
        "2.675   | .2f  | 2.68",
        "1E+3    | f    | 1000",
        "1234.5  | .2e  | 1.23e+3",
        "0.125   | .1%  | 12.5%",
        "-1.5    | 06   | -001.5",
      })
  void formatsByItsOwnDigits(BigDecimal value, String spec, String text) {
    assertThat(FormatSpec.format(value, spec)).isEqualTo(text);
  }

  @Test
  void isTheSameKeyAsAnEqualNumber() {
    Dict dict = Dict.of(new BigDecimal("2.00"), "two", 0.5, "half");
    assertThat(dict.get(2L)).isEqualTo("two");
    assertThat(dict.get(new BigDecimal("0.50"))).isEqualTo("half");
    assertThat(Py.repr(dict)).isEqualTo("{Decimal('2.00'): 'two', 0.5: 'half'}");
  }

  @Test
  void doesNotMixWithFloats() {
    assertThatThrownBy(() -> Operator.ADD.apply(BigDecimal.ONE, 0.5))
        .hasMessage("unsupported operand type(s) for +: 'Decimal' and 'float'");
  }
}
