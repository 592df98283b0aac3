package dev.macroc.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.project.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The published JSON Schemas say what the readers do. */
class SchemasTest {
  private static final Path SCHEMAS = Path.of("../schemas");
  private static final String SETTINGS = "macroc.schema.json";
  private static final String TESTS = "macro-tests.schema.json";

  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../fixtures"))) {
      return files
          .filter(file -> file.toString().matches(".*(macro_tests/.*|/macroc)\\.yml"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  void acceptsTheFixturesFiles(Path file) throws IOException {
    assertThat(complaints(file.toString(), Files.readString(file))).isEmpty();
  }

  @Test
  void acceptsTheManualsExamples() throws IOException {
    var examples =
        Pattern.compile("(?ms)^```yaml\n# (\\S+)\n(.*?)^```$")
            .matcher(Files.readString(Path.of("../docs/test.md")))
            .results()
            .toList();
    assertThat(examples)
        .isNotEmpty()
        .allSatisfy(
            example -> assertThat(complaints(example.group(1), example.group(2))).isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          macroc.yml        | {oops: 1}                                                     | ''
          macroc.yml        | {test: {oops: 1}}                                             | /properties/test
          macroc.yml        | {check: {oops: 1}}                                            | /properties/check
          macroc.yml        | {check: {ignore: [{oops: 1}]}}                                | /properties/check/properties/ignore/items
          macroc.yml        | {fixtures: [{oops: 1}]}                                       | /definitions/given/items
          macro_tests/t.yml | {oops: 1}                                                     | ''
          macro_tests/t.yml | {macro_tests: [{oops: 1}]}                                    | /definitions/test
          macro_tests/t.yml | {macro_tests: [{name: t, render: x, overrides: {oops: 1}}]}   | /definitions/test/properties/overrides
          macro_tests/t.yml | {macro_tests: [{name: t, render: x, expect: {oops: 1}}]}      | /definitions/test/properties/expect
          macro_tests/t.yml | {macro_tests: [{name: t, render: x, expect: {spark: {oops: 1}}}]} | /definitions/expectation
          macro_tests/t.yml | {steps: [{oops: 1}]}                                          | /definitions/step
          macro_tests/t.yml | {steps: [{expect: {m: {oops: 1}}}]}                           | /definitions/step/properties/expect/additionalProperties
          """)
  void knowsJustTheKeysThatMacrocReads(String path, String yaml, String place, @TempDir Path folder)
      throws IOException {
    Shell shell = new Shell(folder);
    shell.write("dbt_project.yml", "name: shop");
    shell.write(path, yaml);
    String keys =
        shell.run("macroc test").replaceFirst("(?s).*?the keys here are ([^\n]*).*", "$1");

    var schema = new ObjectMapper().readTree(SCHEMAS.resolve(schemaOf(path)).toFile());
    assertThat(schema.at(place + "/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(keys.split(", ", 0));
    assertThat(complaints(path, yaml)).anyMatch(complaint -> complaint.contains("oops"));
  }

  private static String schemaOf(String path) {
    return path.endsWith("macroc.yml") ? SETTINGS : TESTS;
  }

  private static List<String> complaints(String path, String yaml) throws IOException {
    Map<String, String> schemas =
        Map.of(
            "file:/" + SETTINGS, Files.readString(SCHEMAS.resolve(SETTINGS)),
            "file:/" + TESTS, Files.readString(SCHEMAS.resolve(TESTS)));
    return SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_7, registry -> registry.schemas(schemas))
        .getSchema(SchemaLocation.of("file:/" + schemaOf(path)))
        .validate(JsonValues.text(Yaml.parse(new SourceFile(path, yaml)).value()), InputFormat.JSON)
        .stream()
        .map(Object::toString)
        .toList();
  }
}
