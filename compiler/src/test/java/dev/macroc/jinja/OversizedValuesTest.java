package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.macroc.diagnostic.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OversizedValuesTest {
  static List<String> templates() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/jinja/oversized-values.txt"));
  }

  @ParameterizedTest
  @MethodSource("templates")
  void aStatedLimitRefusesThem(String template) {
    assertThatExceptionOfType(Fault.class)
        .isThrownBy(() -> new Fixture("").renderDeep(template, RenderOptions.DEFAULT))
        .withMessageEndingWith("is past the limit");
  }
}
