package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.macroc.diagnostic.Fault;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
  private static final String ENDLESS =
      "{% for a in range(99999) %}{% for b in range(99999) %}BODY{% endfor %}{% endfor %}";

  static Stream<String> tooDeep() {
    int n = 20_000;
    return Stream.of(
        "{{ " + "(".repeat(n) + "1" + ")".repeat(n) + " }}",
        "{{ " + "[".repeat(n) + "]".repeat(n) + " }}",
        "{{ " + "not ".repeat(n) + "1 }}",
        "{{ " + "- ".repeat(n) + "1 }}",
        "{{ 1" + " + 1".repeat(n) + " }}",
        "{{ 1" + " if 1".repeat(n) + " }}",
        "{{ a" + ".b".repeat(n) + " }}",
        "{{ 1" + " | int".repeat(n) + " }}",
        "{% set " + "(".repeat(n) + "a" + ")".repeat(n) + " = 1 %}",
        "{% if 1 %}".repeat(n) + "{% endif %}".repeat(n));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("tooDeep")
  void nestingIsBounded(String model) {
    assertRefused(model, RenderOptions.DEFAULT, "this nests deeper than the limit of 250 levels");
  }

  @Test
  void aTemplatesSizeIsBounded() {
    assertRefused(
        "{{ [" + "1,".repeat(250_000) + "] }}",
        RenderOptions.DEFAULT,
        "this template has more than 500000 tokens");
  }

  @Test
  void lengthIsNotDepth() {
    int n = 5_000;
    String model =
        ("{% if 0 %}" + "{% elif 0 %}".repeat(n) + "{% else %}")
            + ("{{ 0" + " or 0".repeat(n) + " or ([" + "1 + 1,".repeat(n) + "] | length) }}")
            + "{% endif %}";
    assertThat(new Fixture("").render(model, RenderOptions.DEFAULT).text()).isEqualTo("5000");
  }

  @Test
  void theStatedStackHoldsTheDefaultDepth() throws Throwable {
    Fixture globals =
        new Fixture(
            "{% macro m(n) %}"
                + "{% if n %}{% for i in [1] %}".repeat(10)
                + "{{ return([m(n - 1)] | first + 1) }}"
                + "{% endfor %}{% endif %}".repeat(10)
                + "{{ return(0) }}{% endmacro %}");
    assertThat(globals.renderDeep("{{ m(498) }}", RenderOptions.DEFAULT).text()).isEqualTo("498");
  }

  @Test
  void recursiveLoopsCountAsCalls() {
    assertRefused(
        "{% for i in [1] recursive %}{{ loop([1]) }}{% endfor %}",
        within(Limits.DEFAULT.withCallDepth(20)),
        "recursion in 'loop' went deeper than the limit of 20 calls");
  }

  @Test
  void runningOutOfStackIsAFault() {
    assertRefused(
        "{% for i in [1] recursive %}{{ loop([1]) }}{% endfor %}",
        within(Limits.DEFAULT.withCallDepth(Integer.MAX_VALUE)),
        "recursion went deeper than the thread's stack allows");
  }

  @Test
  void timeIsBounded() {
    assertRefused(
        ENDLESS.replace("BODY", ""),
        within(Limits.DEFAULT.withRenderTime(Duration.ofMillis(20))),
        "rendering took longer than the limit of 20 ms");
  }

  @Test
  void outputIsBounded() {
    assertRefused(
        ENDLESS,
        within(Limits.DEFAULT.withOutputLength(1000)),
        "the output is longer than the limit of 1000 characters");
  }

  @Test
  void aRenderCanBeCancelled() {
    assertRefused(
        ENDLESS, RenderOptions.DEFAULT.withCancellation(() -> true), "rendering was cancelled");
  }

  private static RenderOptions within(Limits limits) {
    return RenderOptions.DEFAULT.withLimits(limits);
  }

  private static void assertRefused(String model, RenderOptions options, String message) {
    assertThatExceptionOfType(Fault.class)
        .isThrownBy(() -> new Fixture("").renderDeep(model, options))
        .withMessage(message);
  }
}
