package dev.macroc.jinja.value;

/**
 * A member of a Python module that macroc lacks. Any use of it fails, where undefined would not.
 */
public record Unavailable(String name) implements Callable {
  public static void addTo(Dict module, String moduleName, String... members) {
    for (String member : members) {
      module.put(member, new Unavailable("modules." + moduleName + "." + member));
    }
  }

  @Override
  public Object call(Arguments arguments) {
    throw PyError.unsupported(name);
  }

  @Override
  public Object attribute(String attribute) {
    throw PyError.unsupported(name);
  }

  @Override
  public Object item(Object key) {
    throw PyError.unsupported(name);
  }

  @Override
  public Iterable<?> elements() {
    throw PyError.unsupported(name);
  }

  @Override
  public String repr() {
    throw PyError.unsupported(name);
  }
}
