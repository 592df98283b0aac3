package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.RenderClock;
import dev.macroc.sql.validate.Shape;
import dev.macroc.sql.validate.Tables;
import dev.macroc.warehouse.Once;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;

/** A table or view that exists. Its columns and its rows are each worked out at most once. */
final class Stored {
  private static final int LEVELS_PER_THREAD = 16;
  private static final long STACK_BYTES = 64L << 20;
  private static final ThreadLocal<Integer> DEPTH = ThreadLocal.withInitial(() -> 0);

  final TableName name;
  final String type;

  /** How a fixture names this relation. */
  final String reference;

  /** Why it exists, worded to follow "from". */
  final String origin;

  /** Whether it is sure to have no primary key. */
  boolean keyless;

  private final Supplier<Layout> layout;
  private final Supplier<Shape> shape;
  private final Supplier<Loaded> rows;
  private final Once<Loaded> blank;

  /**
   * Describes a relation lazily.
   *
   * @param rows puts this relation's rows on DuckDB, or throws a {@link Gap}'s fault
   */
  Stored(
      Engine engine,
      TableName name,
      String type,
      String reference,
      String origin,
      Supplier<Layout> layout,
      Function<Stored, Loaded> rows) {
    this.name = name;
    this.type = type;
    this.reference = reference;
    this.origin = origin;
    this.layout = new Once<>(() -> deep(() -> Layout.orGap(layout, reference)));
    this.shape = new Once<>(() -> layout().shape());
    this.rows = new Once<>(() -> deep(() -> orGap(rows)));
    this.blank = new Once<>(() -> deep(() -> engine.load(this, sink -> {})));
  }

  /** The tables that {@code finder} gives, as the validator sees them. */
  static Tables asTables(Function<List<String>, Optional<Stored>> finder) {
    return new Tables() {
      @Override
      public Optional<Shape> find(List<String> name) {
        return finder.apply(name).map(Stored::shape);
      }

      @Override
      public boolean mayHavePrimaryKey(List<String> name) {
        return finder.apply(name).filter(table -> table.keyless).isEmpty();
      }
    };
  }

  Layout layout() {
    return await(layout);
  }

  Shape shape() {
    return await(shape);
  }

  /** This relation on DuckDB. */
  Loaded rows() {
    return await(rows);
  }

  /** A table on DuckDB with the same columns and no rows. */
  Loaded blank() {
    return await(blank);
  }

  private <T> T await(Supplier<T> answer) {
    return isShared() ? RenderClock.stoppedFor(answer) : answer.get();
  }

  /** Whether this was there before its node ran, and so is the same for every node that sees it. */
  private boolean isShared() {
    return !origin.equals(Changes.ORIGIN);
  }

  private Loaded orGap(Function<Stored, Loaded> work) {
    try {
      return work.apply(this);
    } catch (Fault fault) {
      if (fault.diagnostic().code().equals(Fixture.INVALID)) {
        throw fault;
      }
      throw Gap.behind(fault, reference, isShared() ? Gap.rowsOf(reference) : "")
          .fault("the rows of " + reference);
    }
  }

  /** One table's answer needs its parents' answers, so a long chain moves to a fresh stack. */
  private static <T> T deep(Supplier<T> work) {
    int depth = DEPTH.get();
    if (depth == LEVELS_PER_THREAD) {
      return onNewThread(work);
    }
    DEPTH.set(depth + 1);
    try {
      return work.get();
    } finally {
      DEPTH.set(depth);
    }
  }

  private static <T> T onNewThread(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(
              work, task -> new Thread(null, task, "macroc-upstream", STACK_BYTES).start())
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof Fault fault ? fault : e;
    }
  }
}
