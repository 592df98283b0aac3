package dev.macroc.jinja;

import java.time.Duration;

/**
 * Bounds on what one template may cost. The defaults are far above real use.
 *
 * @param callDepth how many macro calls, call blocks and recursive loops may be in progress
 * @param renderTime how long one render may take
 * @param outputLength how many characters a render may have written
 * @param nesting how deep tags and expressions may nest
 */
public record Limits(int callDepth, Duration renderTime, int outputLength, int nesting) {
  public static final Limits DEFAULT = new Limits(500, Duration.ofSeconds(8), 32_000_000, 250);

  /** A thread stack of this many bytes holds the default call depth. */
  public static final long STACK_BYTES = 16L << 20;

  /** The code of every diagnostic about a limit. */
  static final String CODE = "limit";

  public Limits withCallDepth(int calls) {
    return new Limits(calls, renderTime, outputLength, nesting);
  }

  public Limits withRenderTime(Duration time) {
    return new Limits(callDepth, time, outputLength, nesting);
  }

  public Limits withOutputLength(int characters) {
    return new Limits(callDepth, renderTime, characters, nesting);
  }
}
