package dev.macroc.jinja.library;

import static dev.macroc.jinja.library.AttributePath.comparable;
import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Generator;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Slice;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.Undefined;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Filters that read a collection at once. */
final class SequenceFilters extends Filters.Topic {
  SequenceFilters() {
    super(
        "count()",
        "dictsort(case_sensitive=False, by='key', reverse=False)",
        "first()",
        "groupby(attribute, default=None, case_sensitive=False)",
        "join(d='', attribute=None)",
        "last()",
        "length()",
        "list()",
        "max(case_sensitive=False, attribute=None)",
        "min(case_sensitive=False, attribute=None)",
        "random()",
        "reverse()",
        "sort(reverse=False, case_sensitive=False, attribute=None)",
        "sum(attribute=None, start=0)");
  }

  @Override
  Object apply(Object value, Args args, Sandbox sandbox) {
    return switch (args.function()) {
      case "count", "length" -> (long) Py.length(value);
      case "list" -> Py.toList(value);
      case "join" -> join(value, args, sandbox);
      case "first" -> first(value, args, sandbox);
      case "last" -> last(value, args, sandbox);
      case "random" -> random(value, args, sandbox);
      case "reverse" -> reverse(value);
      case "max", "min" -> extreme(value, args, sandbox);
      case "sum" -> sum(value, args, sandbox);
      case "sort" -> sort(value, args, sandbox);
      case "dictsort" -> sortItems(value, args, sandbox);
      case "groupby" -> group(value, args, sandbox);
      default -> throw Methods.undeclared(args);
    };
  }

  private static String join(Object value, Args args, Sandbox sandbox) {
    AttributePath path = AttributePath.of(args.get("attribute"), sandbox);
    StringJoiner joined = new StringJoiner(args.str("d"));
    for (Object element : Py.iterate(value)) {
      ValueLimits.checkText(joined.add(Py.str(path.read(element))).length());
    }
    return joined.toString();
  }

  private static Undefined empty(Args args, Sandbox sandbox) {
    return sandbox.undefinedBecause("No " + args.function() + " item, sequence was empty.");
  }

  private static Object first(Object value, Args args, Sandbox sandbox) {
    Iterator<?> elements = Py.iterate(value).iterator();
    return elements.hasNext() ? elements.next() : empty(args, sandbox);
  }

  private static Object last(Object value, Args args, Sandbox sandbox) {
    if (!isReversible(value)) {
      throw PyError.type("'" + Py.typeName(value) + "' object is not reversible");
    } else if (Py.length(value) == 0) {
      return empty(args, sandbox);
    } else if (value instanceof List || Py.asString(value) != null) {
      return sandbox.item(value, -1L);
    }
    List<Object> elements = Py.toList(value);
    return elements.get(elements.size() - 1);
  }

  private static boolean isReversible(Object value) {
    return Py.lengthIfAny(value) >= 0 && !(value instanceof PySet);
  }

  private static Object reverse(Object value) {
    if (Py.asString(value) != null) {
      return new Slice(NONE, NONE, -1L).of(value);
    }
    List<Object> elements = Py.toList(value);
    Collections.reverse(elements);
    return isReversible(value) ? Generator.of("reversed", Generator.source(elements)) : elements;
  }

  private static Object random(Object value, Args args, Sandbox sandbox) {
    int length = Py.length(value);
    if (length == 0) {
      return empty(args, sandbox);
    }
    long index = sandbox.random().nextInt(length);
    Object picked = sandbox.item(value, index);
    Undefined.refuse(picked);
    return picked;
  }

  private static Object extreme(Object value, Args args, Sandbox sandbox) {
    AttributePath path = AttributePath.of(args.get("attribute"), sandbox);
    int wanted = args.function().equals("max") ? 1 : -1;
    Object best = null;
    Object bestKey = NONE;
    for (Object element : Py.iterate(value)) {
      Object key = comparable(path.read(element), args);
      if (best == null || Py.compare(key, bestKey) == wanted) {
        best = element;
        bestKey = key;
      }
    }
    return best == null ? empty(args, sandbox) : best;
  }

  private static Object sum(Object value, Args args, Sandbox sandbox) {
    Object total = args.get("start");
    if (Py.asString(total) != null) {
      throw PyError.type("sum() can't sum strings; use the join filter");
    }
    AttributePath path = AttributePath.of(args.get("attribute"), sandbox);
    long copied = 0;
    for (Object element : Py.iterate(value)) {
      total = Operator.ADD.apply(total, path.read(element));
      copied += Math.max(0, Py.lengthIfAny(total));
      ValueLimits.checkSteps(copied);
    }
    return total;
  }

  private static List<Object> sort(Object value, Args args, Sandbox sandbox) {
    Object attribute = args.get("attribute");
    List<AttributePath> paths = new ArrayList<>();
    for (Object path :
        attribute instanceof String text ? text.split(",", -1) : new Object[] {attribute}) {
      paths.add(AttributePath.of(path, sandbox));
    }
    return Py.sorted(
        value,
        element -> {
          List<Object> keys = new ArrayList<>(paths.size());
          for (AttributePath path : paths) {
            keys.add(comparable(path.read(element), args));
          }
          return keys;
        },
        args.integer("reverse") != 0);
  }

  private static List<Object> sortItems(Object value, Args args, Sandbox sandbox) {
    long position = List.of("key", "value").indexOf(args.str("by"));
    if (position < 0) {
      throw PyError.value("dictsort sorts by 'key' or by 'value'");
    }
    return Py.sorted(
        sandbox.callMethod(value, "items", Arguments.EMPTY),
        item -> comparable(sandbox.item(item, position), args),
        args.integer("reverse") != 0);
  }

  private static List<Object> group(Object value, Args args, Sandbox sandbox) {
    AttributePath path = AttributePath.of(args.get("attribute"), sandbox);
    Object fallback = args.get("default");
    UnaryOperator<Object> key = element -> comparable(path.read(element, fallback), args);
    List<Object> groups = new ArrayList<>();
    List<Object> members = new ArrayList<>();
    for (Object element : Py.sorted(value, key, false)) {
      if (members.isEmpty() || !Py.sameOrEqual(key.apply(members.get(0)), key.apply(element))) {
        members = new ArrayList<>();
        Tuple group = Tuple.of(path.read(element, fallback), members);
        groups.add(group.named("", List.of("grouper", "list")));
      }
      members.add(element);
    }
    return groups;
  }
}
