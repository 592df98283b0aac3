package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.tree.Star;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Sources.Match;
import dev.macroc.sql.validate.Term.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;

/** The columns that one {@code *} of a select list stands for. */
final class Stars {
  private final Star star;
  private final Scope scope;
  private final Pass pass;
  private final Expressions expressions;
  private List<Match> matches = List.of();
  private Coverage coverage = Coverage.OPEN;
  private boolean local = true;

  Stars(Star star, Scope scope, Expressions expressions) {
    this.star = star;
    this.scope = scope;
    this.pass = scope.pass;
    this.expressions = expressions;
    SqlNode qualifier = star.qualifier();
    if (qualifier != null) {
      expand(qualifier);
    } else if (scope.sources.list().isEmpty()) {
      pass.report(Rule.UNKNOWN_TABLE, star, "* needs a FROM clause");
    } else {
      matches = scope.sources.all();
      coverage = scope.sources.starCoverage();
    }
  }

  private void expand(SqlNode qualifier) {
    if (qualifier instanceof SqlIdentifier name) {
      for (Scope level : scope.levels()) {
        List<Source> named =
            level.sources.list().stream().filter(s -> s.key.equals(pass.key(name))).toList();
        if (named.size() == 1 && (name.isSimple() || named.get(0).hasOwnName())) {
          Source source = named.get(0);
          matches = source.columns.list().stream().map(c -> new Match(source, c)).toList();
          coverage = source.columns.coverage();
          local = level.equals(scope);
          return;
        } else if (named.size() > 1) {
          return;
        }
      }
      if (!pass.allows(Leniency.STRUCT_FIELDS)) {
        Resolver.reportUnknownTable(name, name.names.size() - 1, scope);
        return;
      }
    }
    expressions.bind(qualifier, Clause.SELECT);
  }

  Coverage coverage() {
    return star.modifiers().filtered() ? Coverage.OPEN : coverage;
  }

  List<Output> outputs() {
    Star.Modifiers modifiers = star.modifiers();
    Set<String> except = new HashSet<>();
    Map<String, Term> replace = new HashMap<>();
    Map<String, SqlIdentifier> rename = new HashMap<>();
    List<SqlIdentifier> named = new ArrayList<>(modifiers.except());
    modifiers.except().forEach(name -> except.add(pass.key(name)));
    for (SqlCall item : modifiers.replace()) {
      named.add(item.operand(1));
      replace.put(
          pass.key((SqlIdentifier) item.operand(1)),
          expressions.bind(item.operand(0), Clause.SELECT));
    }
    for (SqlCall item : modifiers.rename()) {
      named.add(item.operand(0));
      rename.put(pass.key((SqlIdentifier) item.operand(0)), item.operand(1));
    }
    check(named);
    List<Output> outputs = new ArrayList<>(matches.size());
    for (Match match : modifiers.filtered() ? List.<Match>of() : matches) {
      String key = match.column().key();
      if (!except.contains(key)) {
        Term term = replace.containsKey(key) ? replace.get(key) : term(match);
        SqlIdentifier alias = rename.get(key);
        Column column =
            alias == null
                ? match.column().withType(term.type).from(star)
                : pass.column(alias, term.type);
        outputs.add(new Output(column, term, alias != null));
      }
    }
    return outputs;
  }

  private Term term(Match match) {
    Term term = Term.column(star, match.source(), match.column());
    return local ? term : Term.leaf(Role.OUTER, star, term.label, term.type);
  }

  private void check(List<SqlIdentifier> named) {
    if (named.isEmpty()) {
      return;
    }
    Columns columns = new Columns(matches.stream().map(Match::column).toList(), coverage);
    for (SqlIdentifier name : named) {
      if (!name.isSimple()) {
        coverage = Coverage.OPEN; // It names one table's column, or a field of a struct.
      } else if (columns.find(pass.key(name)).isEmpty() && columns.find("").isEmpty()) {
        pass.reportMissing(name, pass.stored(name, 0), " among those of *", List.of(columns));
      }
    }
  }
}
