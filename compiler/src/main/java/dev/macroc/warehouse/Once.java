package dev.macroc.warehouse;

import dev.macroc.diagnostic.Fault;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when it is first wanted. A fault is remembered just as a value is. */
public final class Once<T> implements Supplier<T> {
  private @Nullable Supplier<T> work;
  private @Nullable T value;
  private @Nullable Fault fault;

  public Once(Supplier<T> work) {
    this.work = work;
  }

  @Override
  public synchronized T get() {
    if (work != null) {
      try {
        value = work.get();
      } catch (Fault failure) {
        fault = failure;
      }
      work = null;
    }
    if (fault != null) {
      throw fault;
    }
    return Objects.requireNonNull(value);
  }
}
