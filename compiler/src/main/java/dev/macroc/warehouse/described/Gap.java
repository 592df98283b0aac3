package dev.macroc.warehouse.described;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.warehouse.Question;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What the description lacks. However many models lie between a question and a gap, the user is
 * shown the gap itself, where one fixture serves them all.
 *
 * @param fixtures those that would fill it, each with a blank that is an error until it is filled
 */
record Gap(String reason, List<String> fixtures) {
  private static final Pattern PLAIN_INPUT =
      Pattern.compile("\\w+(\\.\\w+)+|(ref|source)\\([\\w ,'=.-]*\\)");
  private static final int MOST_FIXTURES = 8;
  private static final String ADVICE = "fill this in, and add it to macroc.yml:\nfixtures:\n";
  private static final String COLUMNS = "    columns:  # all of them: {name: type, ...}\n";
  private static final String ROWS = "    rows:  # [{column: value, ...}, ...], or [] for none\n";

  Gap(String reason, String fixture) {
    this(reason, List.of(fixture));
  }

  static String columnsOf(String input) {
    return input(input) + COLUMNS;
  }

  static String rowsOf(String input) {
    return input(input) + ROWS;
  }

  static String columnsOfQuery(String sql) {
    String text =
        sql.lines()
            .filter(line -> !line.isBlank())
            .map(String::stripTrailing)
            .collect(joining("\n"));
    return "  - query: |\n" + text.strip().indent(6) + COLUMNS;
  }

  static String answerTo(String sql) {
    return columnsOfQuery(sql) + ROWS;
  }

  private static String input(String input) {
    boolean plain = PLAIN_INPUT.matcher(input).matches();
    return "  - input: " + (plain ? input : "'" + input.replace("'", "''") + "'") + "\n";
  }

  /**
   * The gap that a fault tells of. Any other fault of {@code subject} is itself the gap.
   *
   * @param fixture what to offer if the fault offers nothing
   */
  static Gap behind(Fault fault, String subject, String fixture) {
    Diagnostic diagnostic = fault.diagnostic();
    List<String> notes = diagnostic.notes();
    if (diagnostic.code().equals(Question.UNANSWERABLE) && notes.size() > 1) {
      String offered = notes.get(1).substring(ADVICE.length());
      return new Gap(notes.get(0), offered.isEmpty() ? fixture : offered);
    }
    String problem =
        diagnostic.code().equals(DuckDb.FAULT) || diagnostic.code().equals(Localizer.REFUSED)
            ? " cannot run on DuckDB: "
            : " fails: ";
    String place = diagnostic.span() == null ? "" : " (" + diagnostic.span() + ")";
    return new Gap(
        subject + problem + diagnostic.message().lines().findFirst().orElse("") + place, fixture);
  }

  /** The first gap's reason, with the fixtures for all. */
  static Gap merge(List<Gap> gaps) {
    return new Gap(
        gaps.get(0).reason,
        gaps.stream()
            .flatMap(gap -> gap.fixtures.stream())
            .distinct()
            .limit(MOST_FIXTURES)
            .toList());
  }

  /** The fault of a question about {@code what}, such as "the columns of ref('a')". */
  Fault fault(String what) {
    return Diagnostic.error(Question.UNANSWERABLE, "cannot tell " + what)
        .note(reason)
        .note(ADVICE + String.join("", fixtures))
        .fault();
  }
}
