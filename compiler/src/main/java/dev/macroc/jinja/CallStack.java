package dev.macroc.jinja;

import dev.macroc.diagnostic.Frame;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** An immutable list of frames that shares its tail, so that output can note the stack for free. */
final class CallStack extends AbstractList<Frame> {
  private final Frame innermost;
  private final List<Frame> outer;
  private final int size;

  CallStack(Frame innermost, List<Frame> outer) {
    this.innermost = innermost;
    this.outer = outer;
    this.size = outer.size() + 1;
  }

  @Override
  public Frame get(int index) {
    return Objects.checkIndex(index, size) == 0 ? innermost : outer.get(index - 1);
  }

  @Override
  public int size() {
    return size;
  }
}
