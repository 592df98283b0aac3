package dev.macroc.compile.context;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Tuple;
import java.util.List;

/** dbt's {@code validation.any[...]}, which makes a validator for {@code config.get}. */
final class Validation implements PyObject {
  private Validation() {}

  static Dict module() {
    return Dict.of("any", new Validation());
  }

  @Override
  public String typeName() {
    return "Validator";
  }

  /** Jinja has no names for Python's types, so a choice that is undefined stands for any value. */
  @Override
  public Callable item(Object key) {
    List<Object> choices = key instanceof Tuple tuple ? tuple.items() : List.of(key);
    return arguments -> {
      Object value = arguments.bind("validate(value)").get("value");
      if (choices.stream()
          .noneMatch(choice -> choice instanceof Callable || Py.equal(choice, value))) {
        throw new Fault("invalid-config", Py.repr(value) + " is not one of " + Py.repr(choices));
      }
      return NONE;
    };
  }
}
