package dev.macroc.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Follows Markdown pages as a reader would. A code block after a line such as {@code `a/b.sql`:} is
 * a file to write, and a console block holds commands with what they print. If a page is out of
 * date, the true one is left in {@code target}.
 */
class WalkThroughTest {
  private static final Path MANUAL = Path.of("../docs/test.md");
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^(?:`([^`\\s]+)`:\n\n```\\w+|```console)\n(.*?)^```$");

  static List<Path> pages() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/testing"))) {
      return Stream.concat(Stream.of(MANUAL), files.sorted()).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void commandsPrintWhatThePageShows(Path page, @TempDir Path folder) throws IOException {
    String followed = follow(page, new Shell(folder), text -> text);
    if (!followed.equals(Files.readString(page))) {
      Files.writeString(
          Files.createDirectories(Path.of("target")).resolve(page.getFileName()), followed);
    }
    assertThat(page).content().isEqualTo(followed);
  }

  @Test
  void aByteOrderMarkAndCrlfChangeNothing(@TempDir Path folder) throws IOException {
    assertThat(MANUAL)
        .content()
        .isEqualTo(
            follow(MANUAL, new Shell(folder), text -> "\uFEFF" + text.replace("\n", "\r\n")));
  }

  @Test
  void theManualsExamplesPass(@TempDir Path folder) throws IOException {
    Shell shell = new Shell(folder);
    follow(MANUAL, shell, text -> text);
    Matcher example =
        Pattern.compile("(?ms)^```yaml\n# (\\S+)\n(.*?)^```$").matcher(Files.readString(MANUAL));
    while (example.find()) {
      shell.write(example.group(1), example.group(2));
    }
    shell.write("models/sources.yml", "sources: [{name: shop, tables: [{name: sales}]}]");
    shell.write(
        "models/orders.sql",
        "select {{ dbt.current_timestamp() }} as seen, {{ var('look_back_days', 1) }} as days");

    assertThat(shell.run("macroc test --update"))
        .endsWith("6 passed, 6 approved, 2 removed on duckdb, postgres, snowflake, bigquery.\n");
    assertThat(shell.run("cat golden/duckdb/macro_tests/later_runs_look_back.approved.sql"))
        .isEqualTo("select timestamp '2024-01-31 00:00:00' as seen, 3 as days\n");
  }

  /** The page, with what its commands really print. */
  private static String follow(Path page, Shell shell, UnaryOperator<String> encoding)
      throws IOException {
    String text = Files.readString(page);
    StringBuilder followed = new StringBuilder();
    int copied = 0;
    for (Matcher block = BLOCK.matcher(text); block.find(); ) {
      if (block.group(1) != null) {
        shell.write(block.group(1), encoding.apply(block.group(2)));
        continue;
      }
      followed.append(text, copied, block.start(2));
      copied = block.end(2);
      for (String line : block.group(2).lines().filter(each -> each.startsWith("$ ")).toList()) {
        followed.append(line).append('\n').append(shell.run(line.substring(2)));
      }
    }
    return followed.append(text.substring(copied)).toString();
  }
}
