package dev.macroc.compile;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.macroc.jinja.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on every core, on threads whose stacks are deep enough for recursive macros and long
 * SQL.
 */
public final class Workers {
  private final int count;

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(null, work, "macroc-worker", Limits.STACK_BYTES);
      setDaemon(true);
    }
  }

  /** At most {@code limit} threads, and no more than there are cores. */
  public Workers(@Nullable Integer limit) {
    int cores = Runtime.getRuntime().availableProcessors();
    this.count = limit == null ? cores : Math.max(1, Math.min(cores, limit));
  }

  /** Does one piece of work on a deep stack. */
  public static <R> R call(Supplier<R> work) {
    return new Workers(1).map(List.of(work), Supplier::get).get(0);
  }

  /** The results are in the order of the items, whichever thread made them. */
  public <T, R> List<R> map(List<T> items, Function<? super T, R> work) {
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    AtomicInteger next = new AtomicInteger();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable drain =
        () -> {
          try {
            for (int i = next.getAndIncrement();
                i < items.size() && failure.get() == null;
                i = next.getAndIncrement()) {
              results.set(i, work.apply(items.get(i)));
            }
          } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
          }
        };
    boolean joinIn = Thread.currentThread() instanceof Worker;
    List<Thread> helpers = new ArrayList<>();
    for (int i = joinIn ? 1 : 0; i < Math.min(count, items.size()); i++) {
      helpers.add(new Worker(drain));
    }
    helpers.forEach(Thread::start);
    if (joinIn) {
      drain.run();
    }
    helpers.forEach(Uninterruptibles::joinUninterruptibly);
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
    }
    return results;
  }
}
