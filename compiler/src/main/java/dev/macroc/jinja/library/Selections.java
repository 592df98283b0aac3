package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Generator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Products, permutations and combinations. Each picks one element from every pool, and counts
 * through the choices like an odometer; they differ in which choices a position may take.
 */
final class Selections implements Generator.Source {
  private final String kind;
  private final List<List<Object>> pools;
  private final int[] chosen;
  private boolean started;
  private boolean finished;
  private long produced;
  private long steps;

  private Selections(String kind, List<List<Object>> pools) {
    this.kind = kind;
    this.pools = pools;
    this.chosen = new int[pools.size()];
  }

  static Generator.Source of(Args args) {
    boolean product = args.function().equals("product");
    List<List<Object>> given =
        product ? args.rest().stream().map(Py::toList).toList() : List.of(args.list("iterable"));
    int times = product ? args.integer("repeat") : args.integer("r", given.get(0).size());
    if (times < 0) {
      throw PyError.value(args.function() + "() cannot take a negative count");
    }
    ValueLimits.checkElements((long) times * Math.max(1, given.size()));
    return new Selections(
        args.function(), Collections.nCopies(times, given).stream().flatMap(List::stream).toList());
  }

  @Override
  public @Nullable Object next() {
    finished = finished || !(started ? advance() : fillFrom(0));
    started = true;
    if (finished) {
      return null;
    }
    produced += chosen.length;
    ValueLimits.checkElements(produced);
    return Tuple.of(
        IntStream.range(0, chosen.length).mapToObj(i -> pools.get(i).get(chosen[i])).toArray());
  }

  private boolean advance() {
    for (int position = chosen.length - 1; position >= 0; position--) {
      if (choose(position, chosen[position] + 1) && fillFrom(position + 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean fillFrom(int start) {
    for (int position = start; position < chosen.length; position++) {
      int least =
          switch (position == 0 ? "" : kind) {
            case "combinations" -> chosen[position - 1] + 1;
            case "combinations_with_replacement" -> chosen[position - 1];
            default -> 0;
          };
      if (!choose(position, least)) {
        return false;
      }
    }
    return true;
  }

  /** Takes the first choice from {@code least} on that is open to the position. */
  private boolean choose(int position, int least) {
    int choice = least;
    while (kind.equals("permutations") && isTaken(choice, position)) {
      choice++;
    }
    chosen[position] = choice;
    return choice < pools.get(position).size();
  }

  private boolean isTaken(int choice, int position) {
    steps += position;
    ValueLimits.checkSteps(steps);
    return Arrays.stream(chosen, 0, position).anyMatch(earlier -> earlier == choice);
  }
}
