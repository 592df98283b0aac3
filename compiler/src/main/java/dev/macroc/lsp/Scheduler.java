package dev.macroc.lsp;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Limits;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs all work on one thread, the most urgent first. Work that is overtaken is cancelled, and
 * starts again afterwards.
 */
final class Scheduler implements AutoCloseable {
  /** Longer than the gap between two keystrokes. */
  private static final Duration PAUSE = Duration.ofMillis(300);

  /** One render has a limit of its own, but a loop in a macro may hold up thousands of them. */
  private static final Duration LONGEST_JOB = Duration.ofSeconds(30);

  /** From the most urgent to the least. */
  enum Priority {
    /** Makes whatever else is running obsolete. */
    EDIT,
    /** Someone is waiting for it, or it must come before what they wait for. */
    REQUEST,
    /** Starts only once there is a pause. */
    BACKGROUND
  }

  private final Queue<Job<?>> waiting =
      new PriorityQueue<>(
          Comparator.<Job<?>, Priority>comparing(job -> job.priority)
              .thenComparingLong(job -> job.number));
  private final Thread thread = new Thread(null, this::serve, "macroc-lsp", Limits.STACK_BYTES);
  private volatile @Nullable Job<?> running;
  private long submitted;
  private long lastBusy = System.nanoTime();
  private boolean closed;

  void start() {
    thread.setDaemon(true);
    thread.start();
  }

  /** Cancelling the result cancels the work. */
  synchronized <T> CompletableFuture<T> submit(Priority priority, Supplier<T> work) {
    Job<T> job = new Job<>(priority, submitted++, work);
    Job<?> current = running;
    if (current != null && priority.compareTo(current.priority) < 0) {
      current.overtaken = true;
    }
    waiting.add(job);
    notifyAll();
    return job.result;
  }

  /** Whether the work in progress should stop. Once true, it stays so until that work ends. */
  boolean isCancelled() {
    Job<?> job = running;
    return job != null && (job.overtaken || job.result.isDone() || job.isOverdue());
  }

  /** Answers the requests that have been made, and drops the background work. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      submit(Priority.REQUEST, () -> true).complete(true);
    }
    Uninterruptibles.joinUninterruptibly(thread);
  }

  private void serve() {
    try {
      for (Job<?> job = next(); job != null; job = next()) {
        job.run();
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized @Nullable Job<?> next() throws InterruptedException {
    Job<?> finished = running;
    running = null;
    if (finished != null) {
      waiting.add(finished);
      lastBusy = finished.priority == Priority.BACKGROUND ? lastBusy : System.nanoTime();
    }
    while (true) {
      waiting.removeIf(job -> job.result.isDone());
      Job<?> job = waiting.peek();
      long pauseLeft = lastBusy + PAUSE.toNanos() - System.nanoTime();
      if (job != null && (job.priority != Priority.BACKGROUND || (pauseLeft <= 0 && !closed))) {
        job.overtaken = false;
        job.started = System.nanoTime();
        running = waiting.remove();
        return job;
      }
      if (closed) {
        return null;
      }
      NANOSECONDS.timedWait(this, job == null ? Long.MAX_VALUE : pauseLeft);
    }
  }

  private static final class Job<T> {
    final Priority priority;
    final long number;
    final Supplier<T> work;
    final CompletableFuture<T> result = new CompletableFuture<>();
    volatile boolean overtaken;
    volatile long started;

    Job(Priority priority, long number, Supplier<T> work) {
      this.priority = priority;
      this.number = number;
      this.work = work;
    }

    boolean isOverdue() {
      return System.nanoTime() - started > LONGEST_JOB.toNanos();
    }

    void run() {
      try {
        T value = work.get();
        settle(() -> result.complete(value));
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
        settle(() -> result.completeExceptionally(failure));
      }
    }

    /** What cancelled work gives is not to be trusted, so an overtaken job stays open. */
    private void settle(Runnable outcome) {
      if (isOverdue()) {
        result.completeExceptionally(
            new Fault(
                "limit", "this took longer than the limit of " + LONGEST_JOB.toSeconds() + " s"));
      } else if (!overtaken) {
        outcome.run();
      }
    }
  }
}
