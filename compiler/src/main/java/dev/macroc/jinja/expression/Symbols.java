package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What parsing learns about one template as a whole. It does not change after {@link #finish}. */
public final class Symbols {
  /** A name with the attributes that follow it, where no assignment has defined it. */
  public record FreeName(Expression path, boolean called) {
    public String name() {
      return Access.dotted(path);
    }
  }

  private final int maxNesting;
  private final List<Scope> scopes = new ArrayList<>();
  private final List<String> variables = new ArrayList<>();
  private final List<FreeName> freeNames = new ArrayList<>();
  private final List<Span> branches = new ArrayList<>();

  /** Filters and tests that do not exist, and that no condition guards. */
  private final List<Diagnostic> unknown = new ArrayList<>();

  private int nesting;
  private int dynamicParts;

  public Symbols(int maxNesting) {
    this.maxNesting = maxNesting;
  }

  /** Ties each name to its variable, which takes the whole template to know. */
  public void finish() {
    if (!unknown.isEmpty()) {
      throw unknown.get(0).fault();
    }
    for (Scope scope : scopes) {
      scope.resolve();
    }
  }

  /** Goes one level deeper into tags or expressions, and gives the level to come back to. */
  public int descend(Span place) {
    if (nesting == maxNesting) {
      throw Diagnostic.error("limit", "this nests deeper than the limit of " + nesting + " levels")
          .at(place)
          .fault();
    }
    return nesting++;
  }

  public void ascendTo(int level) {
    nesting = level;
  }

  public Span addBranch(Span branch) {
    branches.add(branch);
    return branch;
  }

  public List<Span> branches() {
    return branches.stream().sorted(Comparator.comparingInt(Span::start)).toList();
  }

  public List<FreeName> freeNames() {
    return Collections.unmodifiableList(freeNames);
  }

  public List<String> variables() {
    return Collections.unmodifiableList(variables);
  }

  /** How many names and calls have been parsed. An expression that adds none is a constant. */
  public int dynamicParts() {
    return dynamicParts;
  }

  void addDynamicPart() {
    dynamicParts++;
  }

  int nesting() {
    return nesting;
  }

  int slotCount() {
    return variables.size();
  }

  int addVariable(String name) {
    variables.add(name);
    return variables.size() - 1;
  }

  void addScope(Scope scope) {
    scopes.add(scope);
  }

  void addFreeName(Expression path, boolean called) {
    freeNames.add(new FreeName(path, called));
  }

  List<Diagnostic> unknown() {
    return unknown;
  }
}
