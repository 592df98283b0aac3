package dev.macroc.testing;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.testing.golden.Difference;
import dev.macroc.testing.golden.GoldenFolder;
import dev.macroc.testing.golden.GoldenNames;
import dev.macroc.testing.golden.Received;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of each golden of one dialect. Any number of threads may use it. */
final class Goldens {
  private final GoldenFolder folder;
  private final Dialect dialect;
  private final boolean update;
  private final Set<String> judged = ConcurrentHashMap.newKeySet();
  private final Set<String> received = ConcurrentHashMap.newKeySet();

  Goldens(GoldenFolder folder, Dialect dialect, boolean update) {
    this.folder = folder;
    this.dialect = dialect;
    this.update = update;
  }

  static List<Diagnostic> errors(List<Diagnostic> diagnostics) {
    return diagnostics.stream().filter(Diagnostic::isError).toList();
  }

  /** Compares SQL with its golden. SQL that has {@code faults} is never approved. */
  TestResult judge(String name, Received sql, List<Diagnostic> faults) {
    judged.add(name);
    try {
      String approved = approved(name);
      boolean exists = approved != null;
      Difference difference = approved == null ? null : sql.differenceFrom(approved).orElse(null);
      Outcome outcome;
      if (exists && difference == null) {
        outcome = Outcome.PASSED;
      } else if (update && faults.isEmpty()) {
        folder.approve(name, sql.tidy());
        outcome = Outcome.APPROVED;
      } else {
        received.add(name);
        folder.receive(name, sql.tidy());
        outcome = exists ? Outcome.CHANGED : Outcome.MISSING;
      }
      return result(name, faults.isEmpty() ? outcome : Outcome.FAILED, difference, faults);
    } catch (Fault fault) {
      return result(name, Outcome.FAILED, null, List.of(fault.diagnostic()));
    }
  }

  /** An update writes over a file that cannot be read. */
  private @Nullable String approved(String name) {
    try {
      return folder.approved().contains(name) ? folder.read(name) : null;
    } catch (Fault unreadable) {
      if (update) {
        return null;
      }
      throw unreadable;
    }
  }

  /**
   * Deals with the files that no test has claimed, once all have run.
   *
   * @param known the owners whose goldens this run can vouch for. Those of a test that failed are
   *     spared in any case.
   */
  List<TestResult> sweep(Predicate<String> known, List<TestResult> results) {
    folder.received().stream()
        .filter(name -> !received.contains(name))
        .filter(name -> judged.contains(name) || known.test(GoldenNames.owner(name)))
        .forEach(folder::deleteReceived);
    Set<String> spared =
        results.stream()
            .filter(result -> result.outcome() == Outcome.FAILED || isChangedInline(result))
            .map(result -> GoldenNames.owner(result.name()))
            .collect(Collectors.toSet());
    return folder.approved().stream()
        .filter(name -> !judged.contains(name))
        .filter(name -> known.test(GoldenNames.owner(name)))
        .filter(name -> !spared.contains(GoldenNames.owner(name)))
        .map(this::orphan)
        .toList();
  }

  private static boolean isChangedInline(TestResult result) {
    return result.outcome() == Outcome.CHANGED && result.golden() == null;
  }

  private TestResult orphan(String name) {
    if (update) {
      folder.deleteApproved(name);
    }
    return result(name, update ? Outcome.REMOVED : Outcome.ORPHANED, null, List.of());
  }

  private TestResult result(
      String name, Outcome outcome, @Nullable Difference difference, List<Diagnostic> faults) {
    return new TestResult(
        name, dialect, outcome, folder.files(name), difference, faults, List.of());
  }
}
