package dev.macroc.lsp;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.project.Workspace;
import dev.macroc.testing.Rendering;
import dev.macroc.testing.Stage;
import dev.macroc.testing.TestEnvironment;
import dev.macroc.testing.TestOptions;
import dev.macroc.testing.spec.MacroTest;
import dev.macroc.testing.spec.TestFiles;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders the macro tests that a file holds, or that call its macros. */
final class MacroTestPreviews {
  private MacroTestPreviews() {}

  static List<Previews.Part> of(Document document) {
    Workspace workspace = document.project().workspace();
    Dialect dialect = document.graph().project().dialect();
    List<MacroTest> all = TestFiles.read(workspace).macroTests();
    SourceFile file = document.source().orElse(null);
    if (all.isEmpty() || file == null) {
      return List.of();
    }
    Set<String> defined =
        Mention.definedIn(file).stream().map(Symbols::withoutAdapter).collect(Collectors.toSet());
    List<MacroTest> tests =
        all.stream()
            .filter(test -> test.span().file() == file || called(test).anyMatch(defined::contains))
            .filter(test -> givesSql(test, dialect))
            .toList();
    if (tests.isEmpty()) {
      return List.of();
    }
    RenderOptions cancellable = document.graph().project().base().rendering();
    try (Stage stage =
        new TestEnvironment(workspace, TestOptions.of(workspace.root()), cancellable)
            .stage(dialect)) {
      return tests.stream().map(test -> part(test, stage.render(test))).toList();
    }
  }

  private static Stream<String> called(MacroTest test) {
    SourceFile snippet = new SourceFile("render", test.render().stringOr(""));
    String named = test.macro().stringOr("");
    return Stream.concat(
            Stream.of(named.substring(named.indexOf('.') + 1)),
            Mention.in(snippet).stream().map(Mention::name))
        .map(Symbols::withoutAdapter);
  }

  private static boolean givesSql(MacroTest test, Dialect dialect) {
    return (test.dialects().isEmpty() || test.names(dialect))
        && test.byDialect().getOrDefault(dialect, test.expectation()).error() == null;
  }

  private static Previews.Part part(MacroTest test, Rendering rendering) {
    return new Previews.Part(test.name(), rendering.sql(), rendering.messages().diagnostics());
  }
}
