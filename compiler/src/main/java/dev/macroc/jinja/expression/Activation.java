package dev.macroc.jinja.expression;

import dev.macroc.jinja.value.Sandbox;
import org.jspecify.annotations.Nullable;

/** The variables of one run of a template or a macro, each in the slot that parsing gave it. */
public final class Activation {
  private final Evaluator evaluator;
  private final Sandbox sandbox;
  private final Symbols symbols;

  /** An empty slot stands for the global of the same name. */
  private final @Nullable Object[] slots;

  public Activation(Evaluator evaluator, Sandbox sandbox, Symbols symbols) {
    this(evaluator, sandbox, symbols, new Object[symbols.slotCount()]);
  }

  private Activation(
      Evaluator evaluator, Sandbox sandbox, Symbols symbols, @Nullable Object[] slots) {
    this.evaluator = evaluator;
    this.sandbox = sandbox;
    this.symbols = symbols;
    this.slots = slots;
  }

  /** The variables for one call of a closure. It cannot assign outer ones, so a copy will do. */
  public Activation copy() {
    return new Activation(evaluator, sandbox, symbols, slots.clone());
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public Symbols symbols() {
    return symbols;
  }

  public void set(int slot, @Nullable Object value) {
    slots[slot] = value;
  }

  @Nullable Object get(int slot) {
    return slots[slot];
  }

  Evaluator evaluator() {
    return evaluator;
  }
}
