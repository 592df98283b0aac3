package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Generator;
import dev.macroc.jinja.value.Generator.Source;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Range;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** What dbt exposes of Python's {@code itertools}. */
final class Itertools {
  private Itertools() {}

  static Dict create() {
    return Builtin.table(
        Itertools::call,
        "count(start=0, step=1)",
        "cycle(iterable, /)",
        "repeat(object, times=)",
        "accumulate(iterable, func=None, *, initial=None)",
        "chain(*iterables)",
        "compress(data, selectors)",
        "islice(iterable, first, second=, step=None, /)",
        "starmap(function, iterable, /)",
        "tee(iterable, n=2, /)",
        "zip_longest(*iterables, fillvalue=None)",
        "product(*iterables, repeat=1)",
        "permutations(iterable, r=None)",
        "combinations(iterable, r)",
        "combinations_with_replacement(iterable, r)");
  }

  private static Object call(Args args) {
    return args.function().equals("tee")
        ? tee(args)
        : Generator.of("itertools." + args.function(), source(args));
  }

  private static Source source(Args args) {
    return switch (args.function()) {
      case "count" -> {
        if (!Numbers.isNumber(args.get("start")) || !Numbers.isNumber(args.get("step"))) {
          throw PyError.type("count() needs numbers");
        }
        yield accumulate(() -> args.get("step"), args.get("start"), Operator.ADD::apply);
      }
      case "chain" -> chain(args.rest());
      case "cycle" -> cycle(Generator.source(args.get("iterable")));
      case "repeat" -> take(() -> args.get("object"), args.integer("times", Integer.MAX_VALUE));
      case "accumulate" ->
          accumulate(
              Generator.source(args.get("iterable")),
              args.get("initial"),
              args.has("func")
                  ? (a, b) -> Py.call(args.get("func"), Arguments.of(a, b))
                  : Operator.ADD::apply);
      case "compress" ->
          zip(List.of(args.get("data"), args.get("selectors")), null)
              .filter(pair -> Py.isTrue(Py.unpack(pair, 2).get(1)))
              .map(pair -> Py.unpack(pair, 2).get(0));
      case "islice" -> slice(args);
      case "starmap" ->
          Generator.source(args.get("iterable"))
              .map(row -> Py.call(args.get("function"), new Arguments(Py.toList(row), Map.of())));
      case "zip_longest" -> zip(args.rest(), args.get("fillvalue"));
      default -> Selections.of(args);
    };
  }

  private static Source take(Source source, int count) {
    return Generator.source(new Range(0, count, 1)).map(position -> source.next());
  }

  private static Source accumulate(Source source, Object initial, BinaryOperator<Object> function) {
    return new Source() {
      private @Nullable Object total;

      @Override
      public @Nullable Object next() {
        Object element = total == null && initial != NONE ? initial : source.next();
        total = total == null || element == null ? element : function.apply(total, element);
        return total;
      }
    };
  }

  private static Source chain(Object iterables) {
    Source outer = Generator.source(iterables);
    return new Source() {
      private Source inner = () -> null;

      @Override
      public @Nullable Object next() {
        Object element = inner.next();
        for (Object following; element == null && (following = outer.next()) != null; ) {
          inner = Generator.source(following);
          element = inner.next();
        }
        return element;
      }
    };
  }

  private static Source cycle(Source source) {
    Deque<Object> seen = new ArrayDeque<>();
    return () -> {
      Object fresh = source.next();
      Object element = fresh == null ? seen.poll() : fresh;
      if (element != null) {
        seen.add(element);
      }
      return element;
    };
  }

  private static Source slice(Args args) {
    boolean onlyStop = args.find("second") == null;
    int start = onlyStop ? 0 : args.integer("first", 0);
    int stop = args.integer(onlyStop ? "first" : "second", Integer.MAX_VALUE);
    int step = args.integer("step", 1);
    if (start < 0 || stop < 0 || step < 1) {
      throw PyError.value("islice() needs bounds of at least 0 and a step of at least 1");
    }
    Source picks =
        Generator.source(new Range(-start, Integer.MAX_VALUE, 1))
            .map(offset -> (Long) offset >= 0 && (Long) offset % step == 0);
    return take(Generator.source(args.get("iterable")), stop)
        .filter(element -> Py.isTrue(Py.orNone(picks.next())));
  }

  /** Ends with the shortest iterable, or with the longest if there is something to fill with. */
  private static Source zip(List<Object> iterables, @Nullable Object fill) {
    List<Source> sources = iterables.stream().map(Generator::source).toList();
    return () -> {
      List<Object> row = new ArrayList<>();
      boolean any = false;
      for (Source source : sources) {
        Object element = source.next();
        Object cell = element == null ? fill : element;
        if (cell == null) {
          return null;
        }
        any |= element != null;
        row.add(cell);
      }
      return any ? Tuple.copyOf(row) : null;
    };
  }

  private static Tuple tee(Args args) {
    if (args.integer("n") < 0) {
      throw PyError.value("n must be >= 0");
    }
    Source shared = Generator.source(args.get("iterable"));
    List<Object> drawn = new ArrayList<>();
    List<Object> copies = new ArrayList<>();
    for (int i = ValueLimits.checkElements(args.integer("n")); i > 0; i--) {
      Iterator<?> walk = Py.iterate(drawn).iterator();
      copies.add(
          Generator.of(
              "itertools._tee",
              () -> {
                Object fresh = walk.hasNext() ? null : shared.next();
                if (fresh != null) {
                  drawn.add(fresh);
                }
                return walk.hasNext() ? walk.next() : null;
              }));
    }
    return Tuple.copyOf(copies);
  }
}
