package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Leniency;
import dev.macroc.dialect.Vocabulary.Kind;
import dev.macroc.sql.tree.FunctionCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWindow;
import org.jspecify.annotations.Nullable;

/** The OVER clauses of one query, and the windows that its WINDOW clause names. */
final class Windows {
  /** The places where a frame can start or end, in their order. */
  private enum Bound {
    UNBOUNDED_PRECEDING,
    PRECEDING,
    CURRENT_ROW,
    FOLLOWING,
    UNBOUNDED_FOLLOWING
  }

  private final Scope scope;
  private final Map<String, SqlWindow> named = new LinkedHashMap<>();
  private final Set<SqlWindow> used = new HashSet<>();

  Windows(Scope scope) {
    this.scope = scope;
  }

  void define(List<SqlNode> definitions) {
    for (SqlNode definition : definitions) {
      if (definition instanceof SqlWindow window && window.getDeclName() != null) {
        SqlIdentifier name = window.getDeclName();
        if (named.putIfAbsent(scope.pass.key(name), window) != null) {
          scope.pass.report(
              Rule.DUPLICATE_NAME, name, "the window '" + name.getSimple() + "' is defined twice");
        }
      }
    }
  }

  /** The keys of a call's window, with those of the windows that it builds on. */
  List<Term> bind(FunctionCall call, SqlNode over, Kind kind, Expressions expressions) {
    List<SqlWindow> layers = layers(over);
    int sortKeys = layers.stream().mapToInt(window -> window.getOrderList().size()).sum();
    if (kind == Kind.ORDERED_WINDOW && sortKeys == 0 && !layers.isEmpty()) {
      invalid(call, call.name() + "() needs a window with ORDER BY on " + scope.pass.dialect);
    }
    List<Term> keys = new ArrayList<>();
    for (SqlWindow window : layers) {
      keys.addAll(keys(window, expressions));
      checkFrame(window, sortKeys, call);
    }
    if (layers.size() > 1) {
      checkOverride(layers.get(0), layers.get(1), call);
    }
    return keys;
  }

  void checkUnused(Expressions expressions) {
    if (!scope.pass.allows(Leniency.UNUSED_DEFINITION)) {
      scope.clause = Clause.QUALIFY;
      named.values().stream().filter(w -> !used.contains(w)).forEach(w -> keys(w, expressions));
    }
  }

  private static List<Term> keys(SqlWindow window, Expressions expressions) {
    List<SqlNode> keys = new ArrayList<>(window.getPartitionList());
    window.getOrderList().forEach(key -> keys.add(Ordering.bare(key)));
    return expressions.bindAll(keys);
  }

  /** A window and those that it refers to, nearest first. Empty if one of them is unknown. */
  private List<SqlWindow> layers(SqlNode over) {
    List<SqlWindow> layers = new ArrayList<>();
    SqlNode next = over;
    while (next != null) {
      SqlWindow window = next instanceof SqlIdentifier name ? find(name) : (SqlWindow) next;
      if (window == null || layers.contains(window)) {
        return List.of();
      }
      layers.add(window);
      next = window.getRefName();
    }
    return layers;
  }

  private @Nullable SqlWindow find(SqlIdentifier name) {
    SqlWindow window = named.get(scope.pass.key(name));
    if (window == null) {
      String message = "there is no window '" + name.getSimple() + "'";
      Diagnostic diagnostic = Diagnostic.error(Rule.UNKNOWN_WINDOW.code(), message);
      scope.pass.report(diagnostic.suggest(name.getSimple(), named.keySet()), name);
    } else {
      used.add(window);
    }
    return window;
  }

  private void checkOverride(SqlWindow window, SqlWindow base, SqlNode at) {
    if (!window.getPartitionList().isEmpty() && !base.getPartitionList().isEmpty()) {
      invalid(at, "a window cannot replace the PARTITION BY of the one that it builds on");
    } else if (!window.getOrderList().isEmpty() && !base.getOrderList().isEmpty()) {
      invalid(at, "a window cannot replace the ORDER BY of the one that it builds on");
    }
  }

  private void checkFrame(SqlWindow window, int sortKeys, SqlNode at) {
    if (window.getLowerBound() == null) {
      return;
    }
    Bound start = bound(window.getLowerBound());
    Bound end = bound(window.getUpperBound());
    if (start.compareTo(end) > 0
        || start == Bound.UNBOUNDED_FOLLOWING
        || end == Bound.UNBOUNDED_PRECEDING) {
      invalid(at, "the window's frame starts after it ends");
    } else if (!window.isRows() && sortKeys == 0 && (isOffset(start) || isOffset(end))) {
      invalid(at, "a RANGE frame with an offset needs an ORDER BY");
    }
  }

  private static boolean isOffset(Bound bound) {
    return bound == Bound.PRECEDING || bound == Bound.FOLLOWING;
  }

  private static Bound bound(@Nullable SqlNode node) {
    if (node == null || SqlWindow.isCurrentRow(node)) {
      return Bound.CURRENT_ROW;
    } else if (SqlWindow.isUnboundedPreceding(node)) {
      return Bound.UNBOUNDED_PRECEDING;
    } else if (SqlWindow.isUnboundedFollowing(node)) {
      return Bound.UNBOUNDED_FOLLOWING;
    }
    return node.getKind() == SqlKind.PRECEDING ? Bound.PRECEDING : Bound.FOLLOWING;
  }

  private void invalid(SqlNode at, String message) {
    scope.pass.report(Rule.INVALID_WINDOW, at, message);
  }
}
