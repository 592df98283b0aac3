package dev.macroc.jinja.expression;

import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A region with variables of its own: a template, a macro, one turn of a loop, a block.
 *
 * <p>An assignment always makes a variable of the scope that it is in. Until it runs, the variable
 * has the value that the name has outside. The exception is a name that Jinja2 sees no use for
 * before it is assigned: that starts out undefined, even if there is such a global.
 */
public final class Scope {
  static final int GLOBAL = -1;

  /** The names that a macro takes as further parameters by reading them. */
  private static final Set<String> IMPLICIT = Set.of("caller", "varargs", "kwargs");

  /** What a name means in one scope. */
  static final class Binding {
    final String name;
    int slot = GLOBAL;
    private int outerSlot = GLOBAL;
    private boolean assigned;
    private boolean parameter;
    private boolean inherits;

    private Binding(String name, boolean inherits) {
      this.name = name;
      this.inherits = inherits;
    }
  }

  private enum Role {
    PLAIN,
    LOOP,
    ROUTINE
  }

  private final Symbols symbols;
  private final @Nullable Scope parent;
  private final Role role;
  private final Map<String, Binding> bindings = new HashMap<>();
  private final List<Binding> locals = new ArrayList<>();

  /** For each implicit parameter that is mentioned, whether the first mention reads it. */
  private final Map<String, Boolean> readFirst = new HashMap<>();

  private int conditions;

  public Scope(Symbols symbols) {
    this(symbols, null, Role.ROUTINE);
  }

  private Scope(Symbols symbols, @Nullable Scope parent, Role role) {
    this.symbols = symbols;
    this.parent = parent;
    this.role = role;
    symbols.addScope(this);
  }

  public Scope child() {
    return new Scope(symbols, this, Role.PLAIN);
  }

  public Scope loopBody() {
    return new Scope(symbols, this, Role.LOOP);
  }

  /** A scope that is entered by a call, as a macro's and a call block's are. */
  public Scope routine() {
    return new Scope(symbols, this, Role.ROUTINE);
  }

  public Scope outermost() {
    return parent == null ? this : parent.outermost();
  }

  public Symbols symbols() {
    return symbols;
  }

  /** Marks what follows, up to {@link #endCondition}, as something that may not run. */
  public void beginCondition() {
    conditions++;
  }

  public void endCondition() {
    conditions--;
  }

  /** Whether {@code break} here has a loop to leave. */
  public boolean canLeaveLoop() {
    return role == Role.LOOP || (role == Role.PLAIN && parent != null && parent.canLeaveLoop());
  }

  /** Whether this routine reads {@code caller}, {@code varargs} or {@code kwargs} unassigned. */
  public boolean takes(String implicitParameter) {
    return readFirst.getOrDefault(implicitParameter, false);
  }

  /** The slot of a variable that the scope's owner sets before {@link #enter}. */
  public int parameter(String name) {
    int slot = store(name);
    bind(name, false).parameter = true;
    return slot;
  }

  /** The slot that an assignment here writes to. */
  public int store(String name) {
    Binding binding = bind(name, conditions > 0);
    if (!binding.assigned) {
      binding.assigned = true;
      binding.slot = symbols.addVariable(name);
      locals.add(binding);
    }
    return binding.slot;
  }

  /** An expression that reads {@code name} here. */
  public Expression load(String name, Span span) {
    mention(name, true);
    symbols.addDynamicPart();
    return new Access.Name(span, bind(name, true));
  }

  /** Gives the scope's variables their first values. */
  public void enter(Activation activation) {
    for (int i = 0; i < locals.size(); i++) {
      Binding local = locals.get(i);
      if (local.parameter) {
        continue;
      }
      if (local.outerSlot != GLOBAL) {
        activation.set(local.slot, activation.get(local.outerSlot));
      } else {
        activation.set(
            local.slot, local.inherits ? null : activation.sandbox().undefined(local.name));
      }
    }
  }

  void mention(String name, boolean read) {
    if (IMPLICIT.contains(name)) {
      for (Scope scope = this; scope != null; scope = scope.parent) {
        scope.readFirst.putIfAbsent(name, read);
      }
    }
  }

  boolean isConditional() {
    return conditions > 0;
  }

  boolean isInLoop() {
    return role == Role.LOOP || (parent != null && parent.isInLoop());
  }

  /** Whether nothing parsed so far defines {@code name}. */
  boolean isFree(String name) {
    Binding binding = bindings.get(name);
    if ((binding != null && binding.assigned) || IMPLICIT.contains(name)) {
      return false;
    }
    return parent == null || parent.isFree(name);
  }

  /** Outer scopes are resolved first. */
  void resolve() {
    for (Binding binding : bindings.values()) {
      Binding outer = outer(binding.name);
      if (outer != null && binding.assigned) {
        binding.outerSlot = outer.slot;
        binding.inherits = true;
      } else if (outer != null) {
        binding.slot = outer.slot;
      }
    }
  }

  private @Nullable Binding outer(String name) {
    if (parent == null) {
      return null;
    }
    Binding binding = parent.bindings.get(name);
    return binding == null ? parent.outer(name) : binding;
  }

  private Binding bind(String name, boolean inherits) {
    Binding binding = bindings.get(name);
    if (binding == null) {
      binding = new Binding(name, inherits);
      bindings.put(name, binding);
    }
    return binding;
  }
}
