package dev.macroc.jinja.library.regex;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Python's {@code re.Match}, found between two offsets of a text. */
record PyMatch(PyPattern pattern, String text, int from, int to, MatchResult result)
    implements PyObject {
  private static final int REPR_LENGTH = 50;

  private static final Methods<PyMatch> METHODS =
      Methods.of(
          PyMatch::call,
          "end(group=0, /)",
          "expand(template)",
          "group(*groups)",
          "groupdict(default=None)",
          "groups(default=None)",
          "span(group=0, /)",
          "start(group=0, /)");

  private Object call(Args args) {
    return switch (args.function()) {
      case "group" ->
          args.rest().size() > 1
              ? Tuple.copyOf(args.rest().stream().map(this::named).toList())
              : named(args.rest().isEmpty() ? 0L : args.rest().get(0));
      case "groups" -> groups(args.get("default"));
      case "groupdict" -> {
        Dict groups = new Dict(pattern.groupNames());
        groups.replaceAll((name, number) -> group(Numbers.toIndex(number), args.get("default")));
        yield groups;
      }
      case "start" -> index(start(pattern.groupNumber(args.get("group"))));
      case "end" -> index(end(pattern.groupNumber(args.get("group"))));
      case "span" -> span(pattern.groupNumber(args.get("group")));
      case "expand" -> Replacement.parse(args.string("template"), pattern).expand(this);
      default -> throw Methods.undeclared(args);
    };
  }

  Object group(int number, Object ifUnmatched) {
    return start(number) < 0 ? ifUnmatched : result.group(number);
  }

  private int start(int group) {
    return pattern.canCapture(group) ? result.start(group) : -1;
  }

  private int end(int group) {
    return pattern.canCapture(group) ? result.end(group) : -1;
  }

  Tuple groups(Object ifUnmatched) {
    return Tuple.of(
        IntStream.rangeClosed(1, result.groupCount())
            .mapToObj(n -> group(n, ifUnmatched))
            .toArray());
  }

  private Object named(Object group) {
    return group(pattern.groupNumber(group), NONE);
  }

  private Tuple span(int number) {
    return Tuple.of(index(start(number)), index(end(number)));
  }

  private long index(int offset) {
    return offset < 0 ? -1 : text.codePointCount(0, offset);
  }

  /** The number of the group that ended last, or None. */
  private Object lastIndex() {
    int last = 0;
    for (int number : pattern.closingOrder()) {
      if (end(number) >= (last == 0 ? 0 : end(last))) {
        last = number;
      }
    }
    return last == 0 ? NONE : (Object) (long) last;
  }

  @Override
  public String typeName() {
    return "re.Match";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "string" -> text;
      case "re" -> pattern;
      case "pos" -> index(from);
      case "endpos" -> index(to);
      case "regs" ->
          Tuple.of(IntStream.rangeClosed(0, result.groupCount()).mapToObj(this::span).toArray());
      case "lastindex" -> lastIndex();
      case "lastgroup" ->
          pattern.groupNames().entrySet().stream()
              .filter(group -> group.getValue().equals(lastIndex()))
              .map(Map.Entry::getKey)
              .findFirst()
              .orElse(NONE);
      default -> METHODS.bind(this, name);
    };
  }

  @Override
  public @Nullable Object item(Object key) {
    boolean exists =
        key instanceof String
            ? pattern.groupNames().containsKey(key)
            : key instanceof Long number && number >= 0 && number <= result.groupCount();
    return exists ? named(key) : null;
  }

  @Override
  public String repr() {
    String matched = Py.repr(result.group());
    return "<re.Match object; span=%s, match=%s>"
        .formatted(span(0).repr(), matched.substring(0, Text.offset(matched, REPR_LENGTH)));
  }
}
