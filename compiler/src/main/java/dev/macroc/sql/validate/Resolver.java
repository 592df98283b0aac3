package dev.macroc.sql.validate;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Leniency;
import dev.macroc.dialect.Vocabulary;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Sources.Match;
import dev.macroc.sql.validate.Term.Reference;
import dev.macroc.sql.validate.Term.Role;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.calcite.sql.SqlIdentifier;
import org.jspecify.annotations.Nullable;

/** Resolves one name in an expression, from the innermost query outwards. */
final class Resolver {
  /** A database and a schema may stand before a table. */
  private static final int MAX_QUALIFIERS = 2;

  private static final Pattern MADE_UP_NAME = Pattern.compile("(?i)f\\d+_|.*\\W.*");

  private final Scope scope;
  private final Pass pass;
  private final SqlIdentifier name;

  /** Whether a nearer level, whose columns are not all known, may have had the name. */
  private boolean shadowed;

  /** The nearest table that the name's qualifier means, if it lacks the column. */
  private @Nullable Source lacking;

  private String lacked = "";

  private Resolver(SqlIdentifier name, Scope scope) {
    this.scope = scope;
    this.pass = scope.pass;
    this.name = name;
  }

  static Term resolve(SqlIdentifier name, Scope scope) {
    return new Resolver(name, scope).resolve();
  }

  private Term resolve() {
    for (Scope level = scope; level != null; level = level.outer) {
      if (!level.parameters.isEmpty() && level.parameters.contains(pass.key(name, 0))) {
        return Term.leaf(Role.CONSTANT, name, name.names, Type.UNKNOWN);
      }
      Term found = name.names.size() > 1 ? qualified(level) : null;
      if (lacking != null && found == null && !mayLookPast()) {
        break;
      }
      if (found == null && (name.names.size() == 1 || pass.allows(Leniency.STRUCT_FIELDS))) {
        found = fields(unqualified(level), 1);
      }
      if (found != null) {
        return level.equals(scope) ? found : outward(found, level);
      }
      if (lacking != null && !pass.allows(Leniency.SHADOWED_TABLE)) {
        break;
      }
    }
    if (isPseudoColumn(0) || isPseudoColumn(name.names.size() - 1)) {
      return unsure();
    }
    return shadowed ? unlisted() : missing();
  }

  private boolean mayLookPast() {
    return pass.allows(Leniency.SHADOWED_TABLE) || pass.allows(Leniency.STRUCT_FIELDS);
  }

  /** {@code table.column}, with any schema before it and any fields after it. */
  private @Nullable Term qualified(Scope level) {
    for (int part = 0; part <= Math.min(MAX_QUALIFIERS, name.names.size() - 2); part++) {
      String table = pass.key(name, part);
      String key = pass.key(name, part + 1);
      List<Match> found = new ArrayList<>(1);
      Source named = null;
      for (Source source : level.sources.list()) {
        if (source.key.equals(table) && (part == 0 || source.hasOwnName())) {
          named = named == null || !source.columns.isComplete() ? source : named;
          source.columns.find(key).forEach(column -> found.add(new Match(source, column)));
        }
      }
      if (!found.isEmpty()) {
        // With its schema, a name tells apart two tables that are otherwise called the same.
        return fields(part > 0 && found.size() > 1 ? unsure() : only(found), part + 2);
      }
      if (named != null) {
        Term open = absent(named, part + 1);
        if (open != null) {
          return fields(open, part + 2);
        }
      }
    }
    return null;
  }

  /** The column that {@code source} is not known to have. Null if it is known not to. */
  private @Nullable Term absent(Source source, int part) {
    if (source.columns.coverage() == Coverage.OPEN || mayBeMadeUp(source.columns, part)) {
      return isPseudoColumn(part) ? unsure() : assumed(source, part);
    }
    if (lacking == null) {
      lacking = source;
      lacked = pass.stored(name, part);
    }
    return null;
  }

  /** The first part of the name as a column, an alias or a whole row. */
  private @Nullable Term unqualified(Scope level) {
    String key = pass.key(name, 0);
    List<Match> found = level.sources.find(key);
    Output alias = level.alias(key);
    if (!found.isEmpty()) {
      return column(found, alias, level);
    }
    boolean complete = level.sources.coverage() == Coverage.COMPLETE;
    if (alias != null && alias.aliased()) {
      // Of two items with one alias, warehouses differ in which they take.
      boolean sure = complete && level.outputs.getOrDefault(key, List.of()).size() == 1;
      return sure ? Term.alias(name, alias) : unsure();
    }
    if (level.laterAliases.contains(key) || (alias != null && isField(alias))) {
      return unsure();
    }
    for (Source source : level.sources.list()) {
      boolean wholeRow = source.key.equals(key) && name.names.size() == 1;
      if ((wholeRow && pass.allows(Leniency.WHOLE_ROW)) || mayBeMadeUp(source.columns, 0)) {
        return unsure();
      }
    }
    shadowed |= !complete;
    return null;
  }

  /** Whether an item takes its name from something other than a column, as {@code s.field} does. */
  private static boolean isField(Output output) {
    return output.term().role == Role.SCALAR;
  }

  private Term column(List<Match> found, @Nullable Output alias, Scope level) {
    String key = found.get(0).column().key();
    boolean contested =
        alias != null && !(alias.term().label instanceof Reference same && same.key().equals(key));
    if (found.size() > 1) {
      boolean chosen =
          (level.sources.isJoinKey(key) && pass.allows(Leniency.USING_KEY_WINS))
              || (pass.allows(Leniency.ALIAS_BEFORE_COLUMN) && alias != null)
              || level.laterAliases.contains(key);
      return chosen ? unsure() : only(found);
    }
    return contested && level.clause.mayPreferAliases(pass) ? unsure() : only(found);
  }

  private Term only(List<Match> found) {
    Match first = found.get(0);
    if (found.size() == 1) {
      return Term.column(name, first.source(), first.column());
    }
    List<Source> owners = found.stream().map(Match::source).distinct().toList();
    if (shadowed || (owners.size() == 1 && pass.allows(Leniency.SAME_COLUMN_TWICE))) {
      return unsure();
    }
    String where =
        owners.size() == 1
            ? owners.get(0) + " has it " + found.size() + " times"
            : "it is in " + owners.stream().map(Source::toString).collect(joining(" and "));
    String message = "the column '" + first.column().name() + "' is ambiguous: " + where;
    String code = Rule.AMBIGUOUS_COLUMN.code();
    boolean listed = owners.stream().anyMatch(s -> s.columns.coverage() == Coverage.LISTED);
    pass.report(listed ? Diagnostic.warning(code, message) : Diagnostic.error(code, message), name);
    return unsure();
  }

  /** Whether the name may be one that the warehouse gave to a column that has no alias. */
  private boolean mayBeMadeUp(Columns columns, int part) {
    if (columns.find("").isEmpty()) {
      return false;
    }
    boolean namedAfterText =
        pass.dialect == Dialect.DUCKDB
            || pass.dialect == Dialect.SNOWFLAKE
            || pass.dialect == Dialect.BIGQUERY;
    return !namedAfterText
        || name.isComponentQuoted(part)
        || MADE_UP_NAME.matcher(name.names.get(part)).matches();
  }

  private boolean isPseudoColumn(int part) {
    String word = name.names.get(part).toLowerCase(Locale.ROOT);
    return Vocabulary.words(pass.vocabulary.entry("names", "pseudo-columns")).contains(word);
  }

  private @Nullable Term fields(@Nullable Term value, int firstField) {
    Term term = value;
    for (int part = firstField; term != null && part < name.names.size(); part++) {
      term = new Term(Role.SCALAR, name, "." + pass.key(name, part), List.of(term), Type.UNKNOWN);
    }
    return term;
  }

  private Term outward(Term found, Scope level) {
    if (shadowed) {
      return unsure();
    }
    if (pass.aggregateDepth == 0 && found.role == Role.COLUMN) {
      level.correlated.add(found);
    }
    return Term.leaf(Role.OUTER, name, found.label, found.type);
  }

  /** No known column has the name, but some table has columns that are not known. */
  private Term unlisted() {
    Term missing = missing();
    boolean alone = scope.levels().stream().skip(1).allMatch(s -> s.sources.list().isEmpty());
    return alone && name.names.size() == 1 ? assumed(null, 0) : missing;
  }

  private Term assumed(@Nullable Source source, int part) {
    Reference column = new Reference(source, pass.key(name, part), pass.stored(name, part));
    return Term.leaf(Role.COLUMN, name, column, Type.UNKNOWN);
  }

  private Term missing() {
    List<Source> visible = scope.levels().stream().flatMap(s -> s.sources.list().stream()).toList();
    List<Columns> columns = visible.stream().map(source -> source.columns).toList();
    if (lacking != null) {
      pass.reportMissing(name, lacked, " in " + lacking, List.of(lacking.columns));
    } else if (name.names.size() == 1) {
      pass.reportMissing(name, pass.stored(name, 0), place(visible), columns);
    } else if (!shadowed) {
      reportUnknownTable(name, name.names.size() - 2, scope);
    }
    return unsure();
  }

  private String place(List<Source> visible) {
    List<Output> outputs = scope.outputs.getOrDefault(pass.key(name, 0), List.of());
    if (outputs.stream().anyMatch(Output::aliased)) {
      return ": on " + pass.dialect + " an expression in " + scope.clause + " cannot use an alias";
    }
    return visible.isEmpty()
        ? ", as no table is in scope"
        : " in " + visible.stream().map(Source::toString).distinct().collect(joining(" or "));
  }

  /** Reports that one part of {@code name} is not a table of {@code scope}. */
  static void reportUnknownTable(SqlIdentifier name, int part, Scope scope) {
    Pass pass = scope.pass;
    String table = pass.stored(name, part);
    Diagnostic diagnostic =
        Diagnostic.error(Rule.UNKNOWN_TABLE.code(), "no table called '" + table + "' is in scope");
    List<String> names = new ArrayList<>();
    for (Scope level : scope.levels()) {
      for (Source source : level.sources.list()) {
        names.add(source.key);
        if (source.table != null && pass.key(source.table).equals(pass.key(table))) {
          diagnostic = diagnostic.note("that table has the alias " + source);
        }
      }
    }
    pass.report(pass.suggest(diagnostic, table, () -> names), name);
  }

  private Term unsure() {
    Reference column = new Reference(null, pass.key(name), name.names.get(name.names.size() - 1));
    return Term.leaf(Role.UNSURE, name, column, Type.UNKNOWN);
  }
}
