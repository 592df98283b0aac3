package dev.macroc.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.macroc.cli.Console;
import dev.macroc.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.approvaltests.Approvals;
import org.approvaltests.core.Options;
import org.approvaltests.namer.ApprovalNamer;
import org.approvaltests.reporters.QuietReporter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What {@code macroc check} prints. An input file starts with command lines, and then holds a
 * project's files, each after a line of {@code ==== PATH}.
 */
class CheckCommandTest {
  static List<Path> inputs() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/check"))) {
      return files.filter(file -> file.toString().endsWith(".project")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void printsWhatIsApproved(Path input, @TempDir Path folder) throws IOException {
    Approvals.verify(
        transcript(input, folder, text -> text),
        new Options(new QuietReporter()).forFile().withNamer(new BesideInput(input)));
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void aByteOrderMarkAndCrlfChangeNothing(Path input, @TempDir Path folder) throws IOException {
    assertThat(transcript(input, folder, text -> "\uFEFF" + text.replace("\n", "\r\n")))
        .isEqualTo(Files.readString(new BesideInput(input).getApprovedFile(".txt").toPath()));
  }

  private static String transcript(Path input, Path folder, UnaryOperator<String> encoding)
      throws IOException {
    String[] parts = Files.readString(input).split("(?m)^==== ", 0);
    Files.writeString(folder.resolve("dbt_project.yml"), "name: shop\n");
    for (String part : List.of(parts).subList(1, parts.length)) {
      String[] file = part.split("\n", 2);
      Files.createDirectories(folder.resolve(file[0]).getParent());
      Files.writeString(folder.resolve(file[0]), encoding.apply(file[1]));
    }
    StringBuilder transcript = new StringBuilder();
    for (String command : parts[0].lines().toList()) {
      transcript.append(command).append('\n').append(run(command.substring(2), folder));
    }
    return transcript.toString();
  }

  private static String run(String command, Path folder) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            Map.of("DBT_PROJECT_DIR", folder.toString()),
            false);
    int status = Main.run(List.of(command.split(" ", 0)), console);
    String json =
        out.size() == 0
            ? ""
            : new ObjectMapper().readTree(out.toByteArray()).toPrettyString() + "\n";
    return (err.toString(UTF_8) + json + "exit " + status + "\n\n").replace("\r\n", "\n");
  }

  private record BesideInput(Path input) implements ApprovalNamer {
    @Override
    public File getApprovedFile(String extension) {
      return new File(input.toString().replace(".project", ".approved" + extension));
    }

    @Override
    public File getReceivedFile(String extension) {
      return new File(input.toString().replace(".project", ".received" + extension));
    }
  }
}
