package dev.macroc.sql.validate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that one level of a statement brings in, and the levels around it. */
final class Scope {
  final Pass pass;
  final @Nullable Scope outer;
  final Sources sources;

  /** The CTEs that this level defines, by key. */
  final Map<String, CommonTables.Definition> commonTables = new HashMap<>();

  /** The bare table names below this level that nothing is known to define. */
  final List<CommonTables.Stray> strays = new ArrayList<>();

  /** The select list's items so far, by the key of their names. */
  final Map<String, List<Output>> outputs = new HashMap<>();

  /** This level's columns that subqueries have used outside any aggregate. */
  final List<Term> correlated = new ArrayList<>();

  /** The parameters of the lambdas that are being read, or outermost a script's variables. */
  final List<String> parameters = new ArrayList<>();

  final Windows windows = new Windows(this);

  /** Aliases that a dialect may let through although they are not defined yet. */
  Set<String> laterAliases = Set.of();

  Clause clause = Clause.FROM;

  /** The outermost level. */
  Scope(Pass pass) {
    this(pass, null, new Sources());
  }

  private Scope(Pass pass, @Nullable Scope outer, Sources sources) {
    this.pass = pass;
    this.outer = outer;
    this.sources = sources;
  }

  /** A level inside this one. */
  Scope with(Sources tables) {
    return new Scope(pass, this, tables);
  }

  /** The output column that a name in the current clause may mean, or null. */
  @Nullable Output alias(String key) {
    List<Output> named = outputs.get(key);
    if (named == null || !clause.seesAliases(pass)) {
      return null;
    }
    return named.stream().filter(Output::aliased).findFirst().orElse(named.get(0));
  }

  /** This level and those around it, innermost first. */
  List<Scope> levels() {
    List<Scope> levels = new ArrayList<>();
    for (Scope level = this; level != null; level = level.outer) {
      levels.add(level);
    }
    return levels;
  }
}
