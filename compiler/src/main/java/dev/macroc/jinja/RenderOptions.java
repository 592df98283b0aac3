package dev.macroc.jinja;

import dev.macroc.diagnostic.Fault;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Renderer} behaves.
 *
 * @param lenientUndefined whether what is undefined in a template can be called and indexed, as in
 *     dbt's parse phase. What is undefined in a macro never can.
 * @param sourceMap whether to record where each part of the output was written
 * @param cancellation polled while rendering; true ends the render with a {@code cancelled} fault
 */
public record RenderOptions(
    boolean lenientUndefined,
    boolean sourceMap,
    Limits limits,
    @Nullable BooleanSupplier cancellation,
    @Nullable RenderObserver observer) {
  public static final RenderOptions DEFAULT =
      new RenderOptions(false, false, Limits.DEFAULT, null, null);

  /** Throws a {@code cancelled} fault if the work is no longer wanted. */
  public void stopIfCancelled() {
    if (cancellation != null && cancellation.getAsBoolean()) {
      throw new Fault("cancelled", "rendering was cancelled");
    }
  }

  public RenderOptions withLenientUndefined(boolean lenient) {
    return new RenderOptions(lenient, sourceMap, limits, cancellation, observer);
  }

  public RenderOptions withSourceMap(boolean record) {
    return new RenderOptions(lenientUndefined, record, limits, cancellation, observer);
  }

  public RenderOptions withLimits(Limits bounds) {
    return new RenderOptions(lenientUndefined, sourceMap, bounds, cancellation, observer);
  }

  public RenderOptions withCancellation(BooleanSupplier cancelled) {
    return new RenderOptions(lenientUndefined, sourceMap, limits, cancelled, observer);
  }

  public RenderOptions withObserver(@Nullable RenderObserver listener) {
    return new RenderOptions(lenientUndefined, sourceMap, limits, cancellation, listener);
  }
}
