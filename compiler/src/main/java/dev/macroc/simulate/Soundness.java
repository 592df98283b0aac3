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
    return duckDb.query(query(table, grain)).rows().stream()
        .map(row -> warning(node, grain, rules, row))
        .toList();
  }

  /** Throws DuckDB's fault if {@code grain} names something that {@code table} lacks. */
  static void requireFit(DuckDb duckDb, String table, Grain grain) {
    if (!grain.keys().isEmpty()) {
      duckDb.describe(query(table, grain));
    }
  }

  /** For each broken rule: its number from 1, how many keys break it, and the first few. */
  private static String query(String table, Grain grain) {
    String verdicts = rules(grain).stream().map(Rule::condition).collect(joining(", ", "[", "]"));
    return """
        select rule, count(distinct key), min(distinct key, %d)
        from (
          select key, unnest(verdicts) as broken, generate_subscripts(verdicts, 1) as rule
          from (select %s as key, %s as verdicts from %s)
          where list_bool_or(verdicts)
        )
        where broken group by rule order by rule
        """
        .formatted(KEYS_SHOWN, grain.keyText(), verdicts, table);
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

  private static Diagnostic warning(
      String node, Grain grain, List<Rule> rules, List<@Nullable Object> found) {
    Rule rule = rules.get(Integer.parseInt(String.valueOf(found.get(0))) - 1);
    long more = Long.parseLong(String.valueOf(found.get(1))) - KEYS_SHOWN;
    List<?> keys = found.get(2) instanceof List<?> list ? list : List.of();
    String shown = keys.stream().map(key -> "(" + key + ")").collect(joining(", "));
    return Diagnostic.warning(rule.code(), node + " has " + rule.fault())
        .note(
            "at (%s) = %s%s"
                .formatted(grain.keyList(), shown, more > 0 ? " and " + more + " more" : ""));
  }
}
