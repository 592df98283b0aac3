package dev.macroc.jinja.value;

import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The methods of one type: their signatures, and one body that switches on {@link Args#function}. A
 * single body keeps a cold start from linking a lambda for each method.
 */
public final class Methods<T> {
  private final Map<String, Signature> signatures;
  private final BiFunction<T, Args, Object> body;

  private Methods(Map<String, Signature> signatures, BiFunction<T, Args, Object> body) {
    this.signatures = signatures;
    this.body = body;
  }

  public static <T> Methods<T> of(BiFunction<T, Args, Object> body, String... signatures) {
    return new Methods<>(Signature.table(signatures), body);
  }

  /** For the default branch of a body, which a declared method never reaches. */
  public static IllegalStateException undeclared(Args args) {
    return new IllegalStateException("No body for " + args.function());
  }

  /** {@code self.name}, or null if there is no such method. */
  public @Nullable Callable bind(T self, String name) {
    Signature signature = signatures.get(name);
    return signature == null ? null : new Builtin(signature, args -> body.apply(self, args));
  }

  /** {@code self.name(arguments)}, or null if there is no such method. */
  public @Nullable Object call(T self, String name, Arguments arguments) {
    Signature signature = signatures.get(name);
    return signature == null ? null : body.apply(self, signature.bind(arguments));
  }
}
