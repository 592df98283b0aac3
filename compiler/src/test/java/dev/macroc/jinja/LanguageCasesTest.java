package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Py;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Templates whose answers were recorded from dbt by {@code tools/reference.py rerecord-jinja}. */
class LanguageCasesTest {
  @TestFactory
  List<DynamicTest> givesWhatDbtGives() throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<DynamicTest> tests = new ArrayList<>();
    for (Path file : Fixture.files("cases", "*.jsonl")) {
      for (String line : Files.readAllLines(file)) {
        JsonNode recorded = json.readTree(line);
        tests.add(dynamicTest(recorded.get("id").asText(), () -> check(recorded)));
      }
    }
    return tests;
  }

  private static void check(JsonNode recorded) {
    check(recorded, RenderOptions.DEFAULT, text -> text);
    check(
        recorded,
        RenderOptions.DEFAULT.withSourceMap(true),
        text -> text.replaceAll("\r?\n", "\r\n"));
  }

  private static void check(JsonNode recorded, RenderOptions options, UnaryOperator<String> save) {
    if (recorded.has("error")) {
      assertThatExceptionOfType(Fault.class)
          .isThrownBy(() -> render(recorded, options, save))
          .satisfies(fault -> assertThat(fault.diagnostic().code()).isNotEqualTo("internal"))
          .satisfies(fault -> assertThat(fault.diagnostic().span()).isNotNull());
    } else {
      assertThat(render(recorded, options, save)).isEqualTo(recorded.get("expected").asText());
    }
  }

  private static String render(
      JsonNode recorded, RenderOptions options, UnaryOperator<String> save) {
    String model = recorded.get("template").asText();
    if (!Template.hasJinja(model)) {
      return model;
    }
    String mode = recorded.path("mode").asText();
    Fixture globals = new Fixture(save.apply(recorded.path("macros").asText()));
    Renderer renderer = new Renderer(globals, options.withLenientUndefined(mode.equals("parse")));
    Template template = Fixture.parse(save.apply(model));
    return mode.equals("native")
        ? Py.repr(renderer.renderNative(template))
        : renderer.render(template).text();
  }
}
