package dev.macroc.testing;

import dev.macroc.compile.Workers;
import dev.macroc.compile.artifact.OutputFolder;
import dev.macroc.compile.select.Selection;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.Project;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.Workspace;
import dev.macroc.simulate.History;
import dev.macroc.simulate.Simulation;
import dev.macroc.testing.golden.GoldenFolder;
import dev.macroc.testing.golden.GoldenNames;
import dev.macroc.testing.spec.Dialects;
import dev.macroc.testing.spec.Dialects.Origin;
import dev.macroc.testing.spec.MacroTest;
import dev.macroc.testing.spec.TestFiles;
import dev.macroc.warehouse.fixture.DataReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One run of a project's goldens, macro tests and histories. Each file is read once. */
public final class TestRun {
  /** The name of the result for faults that lie in no one node. */
  private static final String PROJECT = "project";

  private final TestOptions options;
  private final TestEnvironment environment;
  private final TestFiles files;
  private final TestSelection selection;
  private final Map<Dialect, GoldenFolder> folders = new EnumMap<>(Dialect.class);
  private final OutputFolder goldenDir;
  private final Dialects dialects;

  private TestRun(Workspace workspace, TestOptions options) {
    this.options = options;
    this.environment = new TestEnvironment(workspace, options);
    this.files = TestFiles.read(workspace);
    this.selection = new TestSelection(options.selection, environment.settings.exclude());
    this.goldenDir =
        options.goldenDir == null
            ? OutputFolder.within(workspace.root(), "golden")
            : new OutputFolder(options.goldenDir);
    this.dialects = chooseDialects();
  }

  /**
   * Runs what the options select.
   *
   * @throws Fault if the project cannot be read at all, or nothing is selected
   */
  public static TestReport run(TestOptions options) {
    return run(new Workspace(options.projectDir), options);
  }

  /** The same over files that may have been read before, as in watching. */
  public static TestReport run(Workspace workspace, TestOptions options) {
    try {
      return Workers.call(() -> new TestRun(workspace, options).report());
    } catch (Fault fault) {
      throw advised(fault.diagnostic()).fault();
    }
  }

  private Dialects chooseDialects() {
    if (!options.dialects.isEmpty()) {
      return new Dialects(options.dialects, Origin.OPTION);
    }
    List<Dialect> listed = environment.macrocYml.dialects();
    if (!listed.isEmpty()) {
      return new Dialects(listed.stream().distinct().sorted().toList(), Origin.SETTINGS);
    }
    List<Dialect> pinned = Arrays.stream(Dialect.values()).filter(this::isPinned).toList();
    if (!pinned.isEmpty()) {
      return new Dialects(pinned, Origin.GOLDENS);
    }
    return environment
        .dialectOfOwnProfile()
        .map(dialect -> new Dialects(List.of(dialect), Origin.PROFILE))
        .orElse(new Dialects(List.of(Dialect.DUCKDB), Origin.ASSUMED));
  }

  /** Whether a dialect has goldens besides those of the tests that ask for it themselves. */
  private boolean isPinned(Dialect dialect) {
    return !files.macroTests().stream()
        .filter(test -> test.names(dialect))
        .map(test -> GoldenNames.ofMacroTest(test.name()))
        .collect(Collectors.toSet())
        .containsAll(folder(dialect).approved());
  }

  private GoldenFolder folder(Dialect dialect) {
    return folders.computeIfAbsent(dialect, key -> new GoldenFolder(goldenDir, key));
  }

  private TestReport report() {
    List<TestResult> results = new ArrayList<>();
    if (!files.faults().isEmpty()) {
      results.add(TestResult.of("macro_tests", null, files.faults()));
    }
    // The first stage stays for the report. Each other is let go once its dialect is done.
    try (Stage first = environment.stage(dialects.all().get(0))) {
      for (Dialect dialect : Dialect.values()) {
        results.addAll(dialect == first.dialect ? run(first) : run(dialect));
      }
      List<Diagnostic> warnings = selection.warnings(first.graph, files);
      if (results.isEmpty()) {
        throw nothingToTest(warnings);
      }
      return new TestReport(
          dialects,
          results.stream().map(result -> result.withEachDiagnostic(TestRun::advised)).toList(),
          warnings,
          options.coverage ? Coverage.of(first.graph, environment.observer.reached()) : null);
    }
  }

  private List<TestResult> run(Dialect dialect) {
    boolean needed =
        dialects.covers(dialect)
            || (dialect == Dialect.DUCKDB && !files.histories().isEmpty())
            || files.macroTests().stream().anyMatch(test -> test.on(dialect, dialects).isPresent());
    if (!needed) {
      return sweep(dialect, goldens(dialect), List.of());
    }
    try (Stage stage = environment.stage(dialect)) {
      return run(stage);
    }
  }

  private List<TestResult> run(Stage stage) {
    Dialect dialect = stage.dialect;
    Goldens goldens = goldens(dialect);
    List<Supplier<List<TestResult>>> jobs = new ArrayList<>();
    if (dialect == Dialect.DUCKDB) {
      files.histories().stream()
          .filter(selection::includes)
          .forEach(file -> jobs.add(() -> List.of(replay(file, stage.graph.project()))));
    }
    MacroTests macroTests = new MacroTests(stage, goldens);
    for (MacroTest test : files.macroTests()) {
      test.on(dialect, dialects)
          .filter(expected -> selection.includes(test))
          .ifPresent(expected -> jobs.add(() -> List.of(macroTests.run(test, expected))));
    }
    List<TestResult> results = new ArrayList<>();
    if (dialects.covers(dialect)) {
      List<Diagnostic> faults = Goldens.errors(stage.graph.whole().diagnostics());
      if (!faults.isEmpty()) {
        results.add(TestResult.of(PROJECT, dialect, faults));
      }
      NodeGoldens nodes = new NodeGoldens(stage, goldens);
      selection.nodes(stage.graph).forEach(node -> jobs.add(() -> nodes.pin(node)));
    }
    new Workers(options.threads).map(jobs, Supplier::get).forEach(results::addAll);
    results.addAll(sweep(dialect, goldens, results));
    return results;
  }

  private Goldens goldens(Dialect dialect) {
    return new Goldens(folder(dialect), dialect, options.update);
  }

  /** A file that cannot be read may hide a golden's owner, so then only those that ran count. */
  private List<TestResult> sweep(Dialect dialect, Goldens goldens, List<TestResult> results) {
    if (!dialects.admits(dialect)) {
      return List.of();
    }
    Set<String> ran =
        results.stream()
            .map(result -> GoldenNames.owner(result.name()))
            .collect(Collectors.toSet());
    boolean complete =
        selection.isEverything()
            && dialects.accountsFor(dialect)
            && files.faults().isEmpty()
            && !ran.contains(PROJECT);
    Predicate<String> known = complete ? owner -> true : ran::contains;
    return goldens.sweep(known, results);
  }

  private TestResult replay(ProjectFile file, Project project) {
    List<Diagnostic> diagnostics;
    try {
      History history =
          History.read(file.yaml().allowOnly("steps").get("steps"), DataReader.of(project));
      diagnostics =
          Simulation.run(project, history, expected(history), environment.rendering).diagnostics();
    } catch (Fault fault) {
      diagnostics = List.of(fault.diagnostic());
    }
    return TestResult.of(file.path(), Dialect.DUCKDB, diagnostics);
  }

  /** The nodes whose tables a history expects. If it expects none, everything has to run. */
  private static Selection expected(History history) {
    return Selection.of(
        history.steps().stream()
            .flatMap(step -> step.expect().keySet().stream())
            .distinct()
            .toArray(String[]::new));
  }

  private Fault nothingToTest(List<Diagnostic> warnings) {
    Diagnostic fault =
        Diagnostic.error(
            "no-tests",
            selection.isEverything()
                ? "there is no model, snapshot, data test or macro test to run"
                : "the selection matches nothing to test");
    for (Diagnostic warning : warnings) {
      fault = fault.note(String.join("\n", warning.message(), String.join("\n", warning.notes())));
    }
    return fault.fault();
  }

  /** Setting a variable, as the usual advice has it, would not help here. */
  private static Diagnostic advised(Diagnostic fault) {
    return fault.code().equals("missing-env-var")
        ? new Diagnostic(
            fault.severity(),
            fault.code(),
            fault.message(),
            fault.span(),
            fault.stack(),
            fault.node(),
            List.of("a test sees only the variables under test.env_vars in macroc.yml"))
        : fault;
  }
}
