package dev.macroc.sql.validate;

import static java.util.Comparator.comparingInt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The findings in a part of a statement, and the other parts whose findings count with them. */
final class Findings {
  private final List<Finding> own = new ArrayList<>();
  private final List<Findings> included = new ArrayList<>();

  void add(Finding finding) {
    own.add(finding);
  }

  void include(Findings part) {
    included.add(part);
  }

  /** Each finding once, in the order of the text. */
  List<Finding> all() {
    List<Finding> all = new ArrayList<>();
    Set<Findings> seen = new HashSet<>();
    Deque<Findings> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Findings part = pending.pop();
      if (seen.add(part)) {
        all.addAll(part.own);
        pending.addAll(part.included);
      }
    }
    return all.stream().distinct().sorted(comparingInt(Finding::start)).toList();
  }
}
