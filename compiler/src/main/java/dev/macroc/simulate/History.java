package dev.macroc.simulate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Project;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.fixture.DataReader;
import dev.macroc.warehouse.fixture.Fixture;
import dev.macroc.warehouse.fixture.FixtureReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the sources hold before each of several runs. */
public record History(List<Step> steps) {
  /**
   * One run.
   *
   * @param given the inputs whose rows it replaces
   * @param expect what it should leave, by the name of the node
   */
  public record Step(
      Span span,
      Map<Object, Object> vars,
      boolean fullRefresh,
      List<Fixture.OfRelation> given,
      Map<String, ExpectedRows> expect) {

    private static final DateTimeFormatter MOMENT =
        new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .optionalStart()
            .appendLiteral('T')
            .append(DateTimeFormatter.ISO_TIME)
            .toFormatter();

    /** The time of this run, if its var {@code now} holds one. */
    Optional<Instant> now() {
      try {
        String text = Py.str(vars.getOrDefault("now", "")).replaceFirst(" ", "T");
        TemporalAccessor time =
            MOMENT.parseBest(text, OffsetDateTime::from, LocalDateTime::from, LocalDate::from);
        return Optional.of(
            time instanceof OffsetDateTime moment
                ? moment.toInstant()
                : (time instanceof LocalDate day ? day.atStartOfDay() : (LocalDateTime) time)
                    .toInstant(ZoneOffset.UTC));
      } catch (DateTimeParseException notATime) {
        return Optional.empty();
      }
    }
  }

  /** Reads a file whose path is from the working folder, or failing that from the project. */
  public static History read(Path path, Project project) {
    ProjectFile file =
        project
            .workspace()
            .find(path)
            .filter(inProject -> !Files.exists(path))
            .orElseGet(() -> ProjectFile.at(path));
    return read(file.yaml().allowOnly("steps").require("steps"), DataReader.of(project));
  }

  /** Reads the list under a file's {@code steps}. */
  public static History read(Yaml steps, DataReader data) {
    if (steps.items().isEmpty()) {
      throw steps.fault("a history needs at least one step");
    }
    return new History(steps.items().stream().map(step -> step(step, data)).toList());
  }

  private static Step step(Yaml step, DataReader data) {
    step.allowOnly("vars", "full_refresh", "given", "expect");
    Map<String, ExpectedRows> expect = new LinkedHashMap<>();
    step.get("expect")
        .entries()
        .forEach((node, rows) -> expect.put(Py.str(node), ExpectedRows.read(rows, data)));
    return new Step(
        step.span(),
        step.get("vars").dict(),
        step.get("full_refresh").booleanOr(false),
        new FixtureReader(Dialect.DUCKDB, data)
            .read(step.get("given")).stream().map(History::input).toList(),
        expect);
  }

  private static Fixture.OfRelation input(Fixture fixture) {
    if (fixture instanceof Fixture.OfRelation relation) {
      return relation;
    }
    throw Diagnostic.error(
            "invalid-fixture", "a history runs every query, so it takes no canned answer")
        .at(fixture.span())
        .fault();
  }
}
