package dev.macroc.jinja;

import java.util.function.Supplier;

/** The clock that one thread's renders are timed by. It stops while they wait for shared work. */
public final class RenderClock {
  private static final ThreadLocal<RenderClock> CLOCKS = ThreadLocal.withInitial(RenderClock::new);

  private long stoppedNanos;

  private RenderClock() {}

  static RenderClock ofThisThread() {
    return CLOCKS.get();
  }

  /**
   * Does work that serves many renders and has limits of its own. Charging it to the one that
   * happens to ask first would make failures depend on the order of threads.
   */
  public static <T> T stoppedFor(Supplier<T> work) {
    RenderClock clock = CLOCKS.get();
    long reading = clock.nanos();
    try {
      return work.get();
    } finally {
      clock.stoppedNanos = System.nanoTime() - reading;
    }
  }

  long nanos() {
    return System.nanoTime() - stoppedNanos;
  }
}
