package dev.macroc.simulate;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what makes a keyed table, or a snapshot's history, unfit to be queried. */
final class Soundness {
  private static final int KEYS_SHOWN = 3;

  /** A fault of the rows for which {@code condition} holds. It may use window functions. */
  private record Rule(String code, String fault, String condition) {}

  private Soundness() {}

  /** One warning for each kind of fault that {@code table}, an SQL name, has. */
  static List<Diagnostic> check(DuckDb duckDb, String node, String table, Grain grain) {
    if (grain.keys().isEmpty()) {
      return List.of();
    }
    List<Rule> rules = rules(grain);
    String query =
        "select %s as macroc_key, [%s] as macroc_broken from %s qualify true in macroc_broken order by %s"
            .formatted(
                grain.keyText(),
                rules.stream().map(Rule::condition).collect(joining(", ")),
                table,
                grain.keyList());
    List<List<@Nullable Object>> unsound = duckDb.query(query).rows();
    List<Diagnostic> warnings = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      List<String> keys = keysBreaking(i, unsound);
      if (!keys.isEmpty()) {
        warnings.add(
            Diagnostic.warning(rules.get(i).code(), node + " has " + rules.get(i).fault())
                .note("at (" + grain.keyList() + ") = " + firstFew(keys)));
      }
    }
    return warnings;
  }

  private static List<Rule> rules(Grain grain) {
    String perKey = "over (partition by " + grain.keyList() + ")";
    List<Rule> rules = new ArrayList<>();
    rules.add(
        new Rule(
            "null-key",
            "a NULL in its key, which no later run can match",
            grain.keys().stream().map(key -> "(" + key + ") is null").collect(joining(" or "))));
    Grain.Validity validity = grain.validity();
    if (validity == null) {
      rules.add(
          new Rule("duplicate-key", "several rows with one key", "count(*) " + perKey + " > 1"));
      return rules;
    }
    String from = validity.from();
    String to = validity.to();
    String open = validity.isOpen();
    String lasts = "(%s or %s > %s)".formatted(open, to, from);
    String nextStart =
        "lead(%s) over (partition by %s, %s order by %1$s, %s)"
            .formatted(from, grain.keyList(), lasts, to);
    rules.add(
        new Rule(
            "duplicate-key",
            "several versions of one key that start together",
            "%s and %s = %s".formatted(lasts, nextStart, from)));
    rules.add(
        new Rule(
            "two-current-rows",
            "several current rows for one key",
            "count(*) filter (%s) %s > 1".formatted(open, perKey)));
    rules.add(
        new Rule(
            "overlapping-versions",
            "versions that overlap in time",
            "%1$s and %2$s is not null and (%3$s or %4$s > %2$s)"
                .formatted(lasts, nextStart, open, to)));
    rules.add(
        new Rule(
            "backward-validity",
            "a version that ends before it starts, or has no start",
            "%1$s is null or (not %2$s and %3$s < %1$s)".formatted(from, open, to)));
    // A strategy that stores no id points this name at another column.
    if (!validity.scdId().equals(from)) {
      rules.add(
          new Rule(
              "repeated-scd-id",
              "several rows with one " + validity.scdId(),
              "count(*) over (partition by " + validity.scdId() + ") > 1"));
    }
    return rules;
  }

  private static List<String> keysBreaking(int rule, List<List<@Nullable Object>> unsound) {
    return unsound.stream()
        .filter(
            row -> row.get(1) instanceof List<?> broken && Boolean.TRUE.equals(broken.get(rule)))
        .map(row -> "(" + row.get(0) + ")")
        .distinct()
        .toList();
  }

  private static String firstFew(List<String> keys) {
    int more = keys.size() - KEYS_SHOWN;
    return more > 0
        ? String.join(", ", keys.subList(0, KEYS_SHOWN)) + " and " + more + " more"
        : String.join(", ", keys);
  }
}
