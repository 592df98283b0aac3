package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Signature;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Jinja2's filters by name, with the few that dbt adds. */
public final class Filters {
  /** The filters of one topic: their signatures, less the filtered value, and one body. */
  abstract static class Topic {
    private final Map<String, Signature> signatures;

    Topic(String... signatures) {
      this.signatures = Signature.table(signatures);
    }

    abstract Object apply(Object value, Args args, Sandbox sandbox);
  }

  private record Declared(Topic topic, Signature signature) implements Filter {
    @Override
    public Object apply(Object value, Arguments arguments, Sandbox sandbox) {
      return topic.apply(value, signature.bind(arguments), sandbox);
    }
  }

  private static final Map<String, Filter> BY_NAME =
      index(
          new ValueFilters(),
          new TextFilters(),
          new SequenceFilters(),
          new LazyFilters(),
          new WebFilters());

  private Filters() {}

  public static @Nullable Filter named(String name) {
    return BY_NAME.get(name);
  }

  public static Set<String> names() {
    return BY_NAME.keySet();
  }

  static Map<String, Filter> table() {
    return BY_NAME;
  }

  private static Map<String, Filter> index(Topic... topics) {
    Map<String, Filter> filters = new HashMap<>();
    for (Topic topic : topics) {
      for (Signature signature : topic.signatures.values()) {
        filters.put(signature.name(), new Declared(topic, signature));
      }
    }
    return Collections.unmodifiableMap(filters);
  }
}
