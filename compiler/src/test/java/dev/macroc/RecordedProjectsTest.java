package dev.macroc;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whole projects against what real dbt compiled for them. {@code tools/reference.py rerecord}
 * records that.
 */
class RecordedProjectsTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern TOKEN =
      Pattern.compile("--[^\\n]*|(?s:/\\*.*?\\*/)|'(?:[^']++|'')*+'|\"[^\"]*\"|`[^`]*`|\\w+|\\S");

  record Case(
      String about,
      String command,
      List<String> targets,
      List<String> args,
      Map<String, String> env,
      String match,
      List<String> needs) {}

  static List<Arguments> cases() throws IOException {
    List<Arguments> cases = new ArrayList<>();
    try (Stream<Path> folders = Files.list(TestProject.resource("projects"))) {
      for (Path folder : folders.sorted().toList()) {
        Case spec = JSON.readValue(folder.resolve("case.json").toFile(), Case.class);
        spec.targets().forEach(target -> cases.add(Arguments.of(folder, target, spec)));
      }
    }
    return cases;
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("cases")
  void compilesAsDbtDid(Path folder, String target, Case spec, @TempDir Path scratch)
      throws IOException {
    TestProject project = TestProject.copy(folder.resolve("project"), scratch);
    List<String> args = new ArrayList<>(List.of("compile", "--target", target));
    args.addAll(List.of("--warehouse", "build".equals(spec.command()) ? "described" : "empty"));
    args.addAll(spec.args());

    TestProject.Outcome outcome = project.run(args, spec.env());

    assertThat(outcome.exit()).as(outcome.err()).isZero();
    Map<String, String> expected =
        JSON.readValue(
            folder.resolve("expected/" + target + ".json").toFile(), new TypeReference<>() {});
    Map<String, String> actual = project.files("target/compiled");
    assertThat(actual.keySet()).containsExactlyInAnyOrderElementsOf(expected.keySet());
    UnaryOperator<String> form =
        spec.match().equals("tokens") ? RecordedProjectsTest::tokens : sql -> sql;
    SoftAssertions.assertSoftly(
        each ->
            expected.forEach(
                (path, sql) ->
                    each.assertThat(form.apply(actual.get(path)))
                        .as(path)
                        .isEqualTo(form.apply(sql))));
  }

  /** SQL without its comments, its white space and the case of its unquoted words. */
  private static String tokens(String sql) {
    return TOKEN
        .matcher(sql)
        .results()
        .map(token -> token.group())
        .filter(token -> !token.startsWith("--") && !token.startsWith("/*"))
        .map(token -> "'\"`".indexOf(token.charAt(0)) >= 0 ? token : token.toLowerCase(Locale.ROOT))
        .collect(Collectors.joining(" "));
  }
}
