package dev.macroc.compile.declare;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.compile.node.Columns;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Properties;
import dev.macroc.compile.node.Reference;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Names;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares the generic tests that one entry of a properties file lists. */
final class GenericTests {
  /** Configs that older projects write among a test's arguments. */
  private static final List<String> INLINE_CONFIGS =
      List.of(
          "severity",
          "tags",
          "enabled",
          "where",
          "limit",
          "warn_if",
          "error_if",
          "fail_calc",
          "store_failures",
          "store_failures_as",
          "meta",
          "database",
          "schema",
          "alias");

  private static final List<String> NOT_ARGUMENTS =
      Stream.concat(INLINE_CONFIGS.stream(), Stream.of("config", "name", "description")).toList();

  /**
   * Something that may have tests.
   *
   * @param label its part of a test's name
   * @param source the entry of its source, if it is a source's table
   */
  record Subject(
      Properties properties,
      Reference reference,
      @Nullable String id,
      String key,
      String label,
      @Nullable Properties source) {}

  private final Project project;
  private final PropertiesReader reader;
  private final Subject subject;
  private final PackageFile file;
  private final List<Declaration> declared = new ArrayList<>();
  private final List<Diagnostic> faults = new ArrayList<>();

  private GenericTests(Project project, PropertiesReader reader, Subject subject) {
    this.project = project;
    this.reader = reader;
    this.subject = subject;
    this.file = subject.properties().file();
  }

  static Declarations.Tests declare(Project project, PropertiesReader reader, Subject subject) {
    GenericTests tests = new GenericTests(project, reader, subject);
    tests.guarded(tests::declareAll);
    return new Declarations.Tests(tests.file, tests.declared, tests.faults);
  }

  private void guarded(Runnable work) {
    try {
      work.run();
    } catch (Fault fault) {
      faults.add(fault.diagnostic().at(subject.properties().written().span()));
    }
  }

  private void declareAll() {
    Yaml entry = subject.properties().rendered();
    Properties source = subject.source();
    List<String> inherited = new ArrayList<>();
    boolean quoted = entry.get("quote_columns").booleanOr(false);
    if (source != null) {
      inherited.addAll(Columns.tags(source.rendered()));
      inherited.addAll(Columns.tags(entry));
      quoted =
          entry
              .get("quoting")
              .get("column")
              .or(source.rendered().get("quoting").get("column"))
              .booleanOr(false);
    }
    for (Yaml column : entry.get("columns").items()) {
      for (Yaml test : testsOf(column)) {
        String name = column.require("name").string();
        String written =
            column.get("quote").booleanOr(quoted) ? Names.quote(project.dialect(), name) : name;
        List<String> tags = new ArrayList<>(inherited);
        tags.addAll(Columns.tags(column));
        guarded(() -> declare(test, written, tags));
      }
    }
    testsOf(entry).forEach(test -> guarded(() -> declare(test, null, inherited)));
  }

  private static List<Yaml> testsOf(Yaml entry) {
    if (entry.has("tests") && entry.has("data_tests")) {
      throw entry.get("tests").fault("'tests' is the old name of 'data_tests'; list all under one");
    }
    return Columns.tests(entry);
  }

  private void declare(Yaml written, @Nullable String column, List<String> tags) {
    String dottedName;
    Yaml body;
    if (!written.isMapping()) {
      dottedName = written.string();
      body = Yaml.of(NONE, written.span());
    } else if (written.has("test_name")) {
      dottedName = written.get("test_name").string();
      body = written.without(List.of("test_name"));
    } else if (written.entries().size() == 1) {
      dottedName = Py.str(written.entries().keySet().iterator().next());
      body = written.get(dottedName);
    } else {
      throw written.fault("a test has one key, its name, with the rest indented below that");
    }
    Yaml given =
        withArguments(
            column == null ? body : body.with("column_name", Yaml.of(column, written.span())));
    if (given.has("model")) {
      throw given
          .get("model")
          .fault("a test's 'model' argument is set by dbt, and cannot be given");
    }
    Yaml arguments = given.without(NOT_ARGUMENTS);

    int dot = dottedName.indexOf('.');
    boolean onSource = subject.source() != null;
    String label =
        dottedName.substring(0, dot + 1).replace('.', '_')
            + (onSource ? "source_" : "")
            + dottedName.substring(dot + 1);
    String custom = given.get("name").stringOrNull();
    TestNames.Names names =
        custom == null
            ? TestNames.of(label, subject.label(), arguments.dict())
            : new TestNames.Names(custom, custom);
    GenericTest test =
        new GenericTest(
            dot < 0 ? null : dottedName.substring(0, dot),
            dottedName.substring(dot + 1),
            subject.reference(),
            subject.id(),
            subject.key(),
            column,
            arguments,
            () -> config(given, names),
            tags);
    declared.add(
        new Declaration(
            ResourceType.TEST,
            Declaration.id(
                ResourceType.TEST, file, names.full() + "." + TestNames.hash(names.full(), test)),
            names.full(),
            file,
            names.shortened() + ".sql",
            Declaration.fqn(file, file.subfolders(), names.full()),
            written.span(),
            null,
            given.has("description") ? described(names.full(), given.get("description")) : null,
            test));
  }

  private Properties described(String name, Yaml description) {
    return reader.read(
        file, Yaml.of(Dict.of("name", name), description.span()).with("description", description));
  }

  /** Lifts what stands under {@code arguments} to the level at which older projects write it. */
  private Yaml withArguments(Yaml body) {
    boolean nested =
        body.entries().containsKey("arguments")
            && project.flags().get("require_generic_test_arguments_property").booleanOr(true);
    return nested ? body.without(List.of("arguments")).overlaid(body.get("arguments")) : body;
  }

  private Dict config(Yaml given, TestNames.Names names) {
    Yaml written = given.get("config");
    for (String key : INLINE_CONFIGS) {
      if (given.has(key) && written.has(key)) {
        throw given.get(key).fault("'" + key + "' is set both here and under config");
      }
      written = given.has(key) ? written.with(key, given.get(key)) : written;
    }
    Dict config = new Dict();
    written
        .entries()
        .forEach(
            (key, value) -> {
              Object rendered =
                  (value.isList() || value.isMapping() ? value : reader.render(file, value))
                      .value();
              if (rendered != NONE) {
                config.put(key, rendered);
              }
            });
    if (!names.shortened().equals(names.full())) {
      config.putIfAbsent("alias", names.shortened());
    }
    return config;
  }
}
