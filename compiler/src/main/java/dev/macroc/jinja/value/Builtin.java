package dev.macroc.jinja.value;

import java.util.function.Function;

/** A function written in Java: {@code Builtin.of("env_var(var, default=)", args -> ...)}. */
public final class Builtin implements Callable {
  private final Signature signature;
  private final Function<Args, Object> body;

  Builtin(Signature signature, Function<Args, Object> body) {
    this.signature = signature;
    this.body = body;
  }

  public static Builtin of(String signature, Function<Args, Object> body) {
    return new Builtin(Signature.of(signature), body);
  }

  /** Functions by name, with one body that switches on {@link Args#function}. */
  public static Dict table(Function<Args, Object> body, String... signatures) {
    Dict table = new Dict();
    for (String signature : signatures) {
      Builtin function = of(signature, body);
      table.put(function.signature.name(), function);
    }
    return table;
  }

  @Override
  public Object call(Arguments arguments) {
    return body.apply(signature.bind(arguments));
  }

  @Override
  public String repr() {
    return "<function " + signature.name() + ">";
  }
}
