package dev.macroc.compile.context;

import dev.macroc.compile.node.Reference;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import org.jspecify.annotations.Nullable;

/** {@code ref}, {@code source}, {@code function} or {@code metric}. */
record Referrer(Context context, Reference.Kind kind) implements Callable {
  @Override
  public Object call(Arguments arguments) {
    return context.refer(Reference.of(kind, arguments));
  }

  /** Packages read their own version from {@code builtins.ref.config}. */
  @Override
  public @Nullable Object attribute(String name) {
    return name.equals("config")
        ? new RuntimeConfig(context.project, context.project.root())
        : null;
  }
}
