package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Leniency;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.Vocabulary;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import dev.macroc.sql.validate.type.TypeRules;
import dev.macroc.sql.validate.type.Types;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;

/** What the validation of one text shares: the dialect's rules, the tables and the findings. */
final class Pass {
  private static final int POSTGRES_NAME_LENGTH = 63;

  /** A suggestion compares a name with every column, so a flood of faults gets none. */
  private static final int MAX_SUGGESTIONS = 100;

  final Dialect dialect;
  final Vocabulary vocabulary;
  final TypeRules rules;
  final Types types;
  final Catalog catalog;

  /** Whether the text is a list of CTEs without the query that will read them. */
  final boolean unfinished;

  /** The names of all the CTEs so far, in scope or not. */
  final Set<String> commonTableKeys = new HashSet<>();

  /** How many aggregates' arguments are being read, in this query and those around it. */
  int aggregateDepth;

  private Findings findings = new Findings();
  private int suggestions;

  Pass(Dialect dialect, Tables tables, boolean unfinished) {
    this.unfinished = unfinished;
    this.dialect = dialect;
    this.vocabulary = Vocabulary.of(dialect);
    this.rules = TypeRules.of(dialect);
    this.types = rules.types();
    this.catalog = new Catalog(this, tables);
  }

  boolean allows(Leniency leniency) {
    return leniency.in(dialect);
  }

  /** One part of a name, in the letter case in which the warehouse stores it. */
  String stored(SqlIdentifier name, int part) {
    return Names.storedColumn(dialect, name.names.get(part), name.isComponentQuoted(part));
  }

  /** The form in which two stored names are equal if they mean the same. */
  String key(String stored) {
    if (dialect == Dialect.POSTGRES && stored.length() > POSTGRES_NAME_LENGTH) {
      return stored.substring(0, POSTGRES_NAME_LENGTH);
    }
    return allows(Leniency.ANY_LETTER_CASE) ? stored.toLowerCase(Locale.ROOT) : stored;
  }

  String key(SqlIdentifier name, int part) {
    return key(stored(name, part));
  }

  /** The key of a name's last part. */
  String key(SqlIdentifier name) {
    return key(name, name.names.size() - 1);
  }

  /** A column that is named by the last part of {@code name}. */
  Column column(SqlIdentifier name, Type type) {
    String stored = stored(name, name.names.size() - 1);
    return new Column(stored, key(stored), type, name);
  }

  /** A column to which the warehouse gives the unquoted name {@code word}. */
  Column column(String word, Type type) {
    String stored = Names.storedColumn(dialect, word, false);
    return new Column(stored, key(stored), type, null);
  }

  Findings findings() {
    return findings;
  }

  /** Runs {@code work}, and gives its findings instead of reporting them. */
  Findings apart(Runnable work) {
    Findings outer = findings;
    findings = new Findings();
    work.run();
    Findings part = findings;
    findings = outer;
    return part;
  }

  void report(Rule rule, SqlNode at, String message) {
    report(Diagnostic.error(rule.code(), message), at);
  }

  void report(Diagnostic diagnostic, SqlNode at) {
    findings.add(Finding.at(at, diagnostic));
  }

  /** Reports that {@code name} is not among {@code columns}, if that proves anything. */
  void reportMissing(SqlNode at, String name, String where, List<Columns> columns) {
    Coverage coverage = Coverage.COMPLETE;
    for (Columns each : columns) {
      coverage = coverage.and(each.coverage());
    }
    if (coverage != Coverage.OPEN) {
      Supplier<List<String>> names = () -> columns.stream().flatMap(Columns::names).toList();
      report(suggest(missing(coverage, name, where), name, names), at);
    }
  }

  private static Diagnostic missing(Coverage coverage, String name, String where) {
    String message = "there is no column '" + name + "'" + where;
    return coverage == Coverage.COMPLETE
        ? Diagnostic.error(Rule.UNKNOWN_COLUMN.code(), message)
        : Diagnostic.warning(Rule.UNLISTED_COLUMN.code(), message)
            .note("these columns are known only from a source's YAML, which may be partial");
  }

  Diagnostic suggest(Diagnostic diagnostic, String name, Supplier<List<String>> candidates) {
    return suggestions++ < MAX_SUGGESTIONS
        ? diagnostic.suggest(name, candidates.get())
        : diagnostic;
  }

  /** "1 column", "2 columns". */
  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
