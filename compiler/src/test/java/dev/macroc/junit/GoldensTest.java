package dev.macroc.junit;

import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;

import dev.macroc.testing.TestOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;

/**
 * The projects in {@code fixtures}, against their approved SQL in {@code golden}. To approve a
 * change: {@code ./macroc test --project-dir fixtures/NAME --golden-dir golden/NAME --update}.
 */
class GoldensTest {
  @TestFactory
  List<DynamicContainer> fixtures() throws IOException {
    try (Stream<Path> folders = Files.list(Path.of("../golden"))) {
      return folders.sorted().map(GoldensTest::fixture).toList();
    }
  }

  private static DynamicContainer fixture(Path goldens) {
    String name = goldens.getFileName().toString();
    return dynamicContainer(
        name, MacrocTests.of(TestOptions.of(Path.of("../fixtures", name)).goldenDir(goldens)));
  }
}
