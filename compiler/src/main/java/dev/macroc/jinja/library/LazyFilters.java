package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Generator;
import dev.macroc.jinja.value.Generator.Source;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.Undefined;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Filters that give a generator, which works only as it is walked and can be walked once. */
final class LazyFilters extends Filters.Topic {
  LazyFilters() {
    super(
        "batch(linecount, fill_with=None)",
        "items()",
        "map(name=, /, *args, **kwargs)",
        "reject(name=, /, *args, **kwargs)",
        "rejectattr(attribute=, name=, /, *args, **kwargs)",
        "select(name=, /, *args, **kwargs)",
        "selectattr(attribute=, name=, /, *args, **kwargs)",
        "slice(slices, fill_with=None)",
        "unique(case_sensitive=False, attribute=None)");
  }

  @Override
  Object apply(Object value, Args args, Sandbox sandbox) {
    return Generator.deferred(() -> start(value, args, sandbox));
  }

  private static Source start(Object value, Args args, Sandbox sandbox) {
    return switch (args.function()) {
      case "batch" -> batch(Generator.source(value), args);
      case "items" -> items(value);
      case "slice" -> slice(Py.toList(value), args);
      case "unique" -> unique(value, args, sandbox);
      case "map" ->
          Py.isTrue(value) ? Generator.source(value).map(mapper(args, sandbox)) : () -> null;
      default ->
          Py.isTrue(value) ? Generator.source(value).filter(selector(args, sandbox)) : () -> null;
    };
  }

  private static UnaryOperator<Object> mapper(Args args, Sandbox sandbox) {
    Arguments arguments = new Arguments(args.rest(), args.keywords());
    if (args.find("name") == null) {
      Args lookup = arguments.bind("map(attribute, default=None)");
      AttributePath path = AttributePath.of(lookup.get("attribute"), sandbox);
      return element -> path.read(element, lookup.get("default"));
    }
    Filter filter = Filters.named(args.str("name"));
    return element -> known(filter, "filter", args).apply(element, arguments, sandbox);
  }

  private static Predicate<Object> selector(Args args, Sandbox sandbox) {
    boolean byAttribute = args.function().endsWith("attr");
    if (byAttribute && args.find("attribute") == null) {
      throw PyError.type(args.function() + "() missing required argument 'attribute'");
    }
    AttributePath path = AttributePath.of(byAttribute ? args.get("attribute") : NONE, sandbox);
    boolean wanted = args.function().startsWith("select");
    if (args.find("name") == null) {
      return element -> Py.isTrue(path.read(element)) == wanted;
    }
    Test test = Tests.named(args.str("name"));
    Arguments arguments = new Arguments(args.rest(), args.keywords());
    return element -> known(test, "test", args).test(path.read(element), arguments) == wanted;
  }

  /** An unknown name is a fault only once there is an element to apply it to. */
  private static <T> T known(@Nullable T function, String kind, Args args) {
    if (function == null) {
      throw PyError.lookup("No " + kind + " named " + Py.repr(args.get("name")) + ".");
    }
    return function;
  }

  private static Source items(Object value) {
    if (!Py.isMapping(value) && !(value instanceof Undefined)) {
      throw PyError.type("Can only get item pairs from a mapping.");
    }
    return Generator.source(value)
        .map(key -> Tuple.of(key, Py.orNone(Sandbox.findItem(value, key))));
  }

  private static Source unique(Object value, Args args, Sandbox sandbox) {
    AttributePath path = AttributePath.of(args.get("attribute"), sandbox);
    PySet seen = new PySet();
    return Generator.source(value)
        .filter(element -> seen.add(AttributePath.comparable(path.read(element), args)));
  }

  private static Source batch(Source elements, Args args) {
    Object size = args.get("linecount");
    return new Source() {
      private @Nullable Object upcoming = elements.next();
      private boolean started;

      @Override
      public @Nullable Object next() {
        if (upcoming == null) {
          return null;
        }
        // A size of zero gives one empty batch, and then everything.
        List<Object> batch = new ArrayList<>();
        while (upcoming != null
            && ((started && batch.isEmpty()) || !Py.equal((long) batch.size(), size))) {
          batch.add(upcoming);
          upcoming = elements.next();
        }
        started = true;
        if (upcoming == null
            && args.has("fill_with")
            && Py.compare((long) batch.size(), size) < 0) {
          int missing = ValueLimits.checkElements(args.integer("linecount")) - batch.size();
          batch.addAll(Collections.nCopies(missing, args.get("fill_with")));
        }
        return batch;
      }
    };
  }

  private static Source slice(List<Object> elements, Args args) {
    int count = ValueLimits.checkElements(args.integer("slices"));
    if (count == 0) {
      throw PyError.arithmetic("cannot make zero slices");
    }
    List<Object> slices = new ArrayList<>();
    for (int i = 0, start = 0; i < count; i++) {
      boolean longer = i < elements.size() % count;
      int end = start + elements.size() / count + (longer ? 1 : 0);
      List<Object> slice = new ArrayList<>(elements.subList(start, end));
      if (!longer && args.has("fill_with")) {
        slice.add(args.get("fill_with"));
      }
      slices.add(slice);
      start = end;
    }
    return Generator.source(slices);
  }
}
