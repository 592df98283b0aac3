package dev.macroc.project;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Py;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * dbt's {@code var}.
 *
 * @param reading what the caller gets, given a var's name and its value as written
 * @param ifMissing the value of a var with no value and no default, or null if that is a fault
 */
public record Vars(
    Map<Object, Object> values,
    BiFunction<String, Object, Object> reading,
    @Nullable Object ifMissing)
    implements Callable {

  /** {@code var} as YAML files have it: a value is given as written. */
  public static Vars verbatim(Map<Object, Object> values) {
    return new Vars(values, (name, value) -> CopyOnRead.of(value), null);
  }

  @Override
  public Object call(Arguments arguments) {
    Args args = arguments.bind("var(var_name, default=)");
    String name = args.str("var_name");
    Object value = values.get(name);
    if (value != null) {
      return reading.apply(name, value);
    }
    Object fallback = args.find("default") == null ? ifMissing : args.find("default");
    if (fallback == null) {
      throw Diagnostic.error("missing-var", "the var '" + name + "' has no value and no default")
          .suggest(name, values.keySet().stream().map(Py::str).toList())
          .note("set it under vars: in dbt_project.yml, or pass --vars '{" + name + ": value}'")
          .fault();
    }
    return fallback;
  }

  @Override
  public @Nullable Object attribute(String name) {
    return name.equals("has_var")
        ? Builtin.of("has_var(var_name)", args -> values.containsKey(args.get("var_name")))
        : null;
  }
}
