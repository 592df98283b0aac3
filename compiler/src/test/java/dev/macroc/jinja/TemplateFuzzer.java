package dev.macroc.jinja;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.diagnostic.DiagnosticPrinter;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.SourceMap.Segment;
import java.time.Duration;

/** The Jazzer target: any text gives output with a true source map, or a fault with a place. */
public final class TemplateFuzzer {
  private static final RenderOptions OPTIONS =
      RenderOptions.DEFAULT
          .withSourceMap(true)
          .withLimits(Limits.DEFAULT.withCallDepth(20).withRenderTime(Duration.ofMillis(100)));

  private TemplateFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    check(new String(input, UTF_8));
  }

  /** Takes the text as a macro file, and then as a model that can call those macros. */
  static void check(String text) {
    Fixture globals = new Fixture("");
    try {
      globals = new Fixture(text);
    } catch (Fault fault) {
      checkFault(fault);
    }
    try {
      checkMap(globals.render(text, OPTIONS));
    } catch (Fault fault) {
      checkFault(fault);
    }
  }

  private static void checkFault(Fault fault) {
    String message = new DiagnosticPrinter(false).print(fault.diagnostic());
    if (fault.diagnostic().span() == null || fault.diagnostic().code().equals("internal")) {
      throw new AssertionError(message);
    }
  }

  private static void checkMap(Rendered rendered) {
    int covered = 0;
    for (Segment segment : rendered.sourceMap().segments()) {
      String output = rendered.text().substring(segment.start(), segment.end());
      String source = segment.source().text().replace('\r', '\n');
      if (segment.start() < covered || (segment.literal() && !output.equals(source))) {
        throw new AssertionError("'" + output + "' is mapped to " + segment);
      }
      covered = segment.end();
    }
  }
}
