package dev.macroc.jinja;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;

/** Counts what a render has spent against its limits, and notices when it is cancelled. */
final class Budget {
  private static final int TICKS_PER_CHECK = 4;

  private final Limits limits;
  private final RenderOptions options;
  private final long allowedNanos;
  private RenderClock clock = RenderClock.ofThisThread();
  private long started;
  private int ticks;
  private int depth;

  Budget(RenderOptions options) {
    limits = options.limits();
    allowedNanos = limits.renderTime().toNanos();
    this.options = options;
  }

  void start() {
    clock = RenderClock.ofThisThread();
    started = clock.nanos();
    ticks = 0;
  }

  /** Called for each statement, call and turn of a loop. Reading the clock each time is slow. */
  void tick() {
    if (ticks++ % TICKS_PER_CHECK != 0) {
      return;
    }
    options.stopIfCancelled();
    if (clock.nanos() - started > allowedNanos) {
      throw new Fault(
          Limits.CODE,
          "rendering took longer than the limit of " + limits.renderTime().toMillis() + " ms");
    }
  }

  void enterCall(String name) {
    tick();
    if (depth == limits.callDepth()) {
      throw Diagnostic.error(
              Limits.CODE,
              "recursion in '" + name + "' went deeper than the limit of " + depth + " calls")
          .fault();
    }
    depth++;
  }

  void leaveCall() {
    depth--;
  }
}
