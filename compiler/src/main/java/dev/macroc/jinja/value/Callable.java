package dev.macroc.jinja.value;

/**
 * Something that a template can call. To fail, it throws a {@link dev.macroc.diagnostic.Fault},
 * which the renderer places at the call.
 */
@FunctionalInterface
public interface Callable extends PyObject {
  Object call(Arguments arguments);

  @Override
  default String typeName() {
    return "function";
  }
}
