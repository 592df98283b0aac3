package dev.macroc.sql.validate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Numbers the terms of one query so that two get the same number if they may be the same. */
final class Identities {
  private final Sources sources;
  private final Map<Term, Integer> known = new HashMap<>();
  private final Map<List<Object>, Integer> numbers = new HashMap<>();

  Identities(Sources sources) {
    this.sources = sources;
  }

  int of(Term term) {
    Term target = term.target();
    Integer number = known.get(target);
    if (number == null) {
      List<Object> parts = new ArrayList<>();
      parts.add(target.label instanceof Term.Reference column ? identity(column) : target.label);
      for (Term operand : target.operands) {
        parts.add(of(operand));
      }
      Integer next = numbers.size();
      number = Objects.requireNonNullElse(numbers.putIfAbsent(parts, next), next);
      known.put(target, number);
    }
    return number;
  }

  /** Where a bare name cannot be tied to one table, all columns of that name count as one. */
  private Object identity(Term.Reference column) {
    boolean certain = sources.coverage() == Shape.Coverage.COMPLETE;
    Source source = certain && !sources.isJoinKey(column.key()) ? column.source() : null;
    return new Term.Reference(source, column.key(), "");
  }
}
