package dev.macroc.jinja.library;

import dev.macroc.jinja.library.regex.ReModule;
import dev.macroc.jinja.library.time.DateTimeModule;
import dev.macroc.jinja.library.time.PytzModule;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import java.time.Clock;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The value of dbt's {@code modules}. Each module is built when a template first asks for it. */
public final class Modules extends AbstractMap<Object, Object> {
  private static final List<String> NAMES = List.of("pytz", "datetime", "re", "itertools");

  private final Clock clock;
  private final Map<Object, Object> built = new ConcurrentHashMap<>();

  private Modules(Clock clock) {
    this.clock = clock;
  }

  /** Read-only, so threads may share it. The clock's zone is the one that Python calls local. */
  public static Map<Object, Object> of(Clock clock) {
    return new Modules(clock);
  }

  @Override
  public @Nullable Object get(Object name) {
    return NAMES.contains(name) ? built.computeIfAbsent(name, this::build) : null;
  }

  @Override
  public int size() {
    return NAMES.size();
  }

  @Override
  public Set<Entry<Object, Object>> entrySet() {
    Dict all = new Dict();
    NAMES.forEach(name -> all.put(name, Py.orNone(get(name))));
    return Collections.unmodifiableMap(all).entrySet();
  }

  private Object build(Object name) {
    return Collections.unmodifiableMap(
        switch (Py.str(name)) {
          case "pytz" -> PytzModule.create();
          case "datetime" -> DateTimeModule.create(clock);
          case "re" -> ReModule.create();
          default -> Itertools.create();
        });
  }
}
