package dev.macroc.jinja;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.macroc.Approved;
import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.diagnostic.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The messages for broken templates, carets included. In an input file a line of {@code ====} ends
 * a case, and a line of {@code ----} comes between a case's macro file and its model.
 */
class ErrorMessagesTest {
  static List<Path> inputs() throws IOException {
    return Fixture.files("errors", "*.cases");
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void messagesAreAsApproved(Path input) throws IOException {
    Approved.verify(input, messages(Files.readString(input)));
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void crlfChangesNoMessage(Path input) throws IOException {
    String cases = Files.readString(input);
    assertThat(messages(cases.replace("\n", "\r\n"))).isEqualTo(messages(cases));
  }

  private static String messages(String cases) {
    StringBuilder messages = new StringBuilder();
    for (String broken : cases.split("====\\R", -1)) {
      String[] files = broken.split("----\\R", -1);
      String macros = files.length > 1 ? files[0] : "";
      String model = files[files.length - 1];
      Fault fault =
          catchThrowableOfType(
              Fault.class, () -> new Fixture(macros).renderDeep(model, RenderOptions.DEFAULT));
      assertThat(fault).as(broken).isNotNull();
      messages.append(new DiagnosticPrinter(false).print(fault.diagnostic())).append('\n');
    }
    return messages.toString();
  }
}
