package dev.macroc.jinja.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * MarkupSafe's string, which the filters {@code escape}, {@code safe} and {@code tojson} return. It
 * prints as its text, but escapes any plain string that is added to or formatted into it.
 */
public record Markup(String text) implements PyObject {
  private static final Methods<Markup> OWN_METHODS =
      Methods.of(
          Markup::call,
          "escape(value, /)",
          "format(*args, **kwargs)",
          "format_map(mapping, /)",
          "join(iterable, /)",
          "replace(old, new, count=-1, /)",
          "striptags()",
          "unescape()");

  /** The value's text with HTML's special characters escaped, unless it is Markup already. */
  public static Markup escape(Object value) {
    return value instanceof Markup markup ? markup : new Markup(Html.escape(Py.str(value)));
  }

  /** The text without comments, tags, entities or runs of white space. */
  public String stripTags() {
    return Html.unescape(String.join(" ", StringSearch.split(Html.removeTags(text), null, -1)));
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "escape" -> escape(args.get("value"));
      case "striptags" -> stripTags();
      case "unescape" -> Html.unescape(text);
      case "join" ->
          new Markup(
              Text.join(text, args.list("iterable").stream().map(v -> escape(v).text).toList()));
      case "replace" ->
          new Markup(
              Text.replace(
                  text, args.string("old"), escape(args.get("new")).text, args.integer("count")));
      default -> new Markup(BraceFormat.format(text, args, true));
    };
  }

  @Override
  public String typeName() {
    return "Markup";
  }

  @Override
  public @Nullable Object attribute(String name) {
    Callable own = OWN_METHODS.bind(this, name);
    Callable inherited = StringMethods.METHODS.bind(text, name);
    if (own != null || inherited == null) {
      return own;
    }
    return (Callable) arguments -> marked(inherited.call(arguments));
  }

  private static Object marked(Object result) {
    if (result instanceof List<?> parts) {
      return Py.toList(parts.stream().map(Markup::marked).toList());
    } else if (result instanceof Tuple parts) {
      return Tuple.copyOf(marked(parts.items()));
    }
    return result instanceof String plain ? new Markup(plain) : result;
  }

  @Override
  public @Nullable Object item(Object key) {
    Object character = Sandbox.findItem(text, key);
    return character == null ? null : marked(character);
  }

  @Override
  public Object slice(Slice slice) {
    return new Markup(slice.ofText(text));
  }

  @Override
  public List<String> elements() {
    return Text.characters(text);
  }

  @Override
  public int length() {
    return Text.length(text);
  }

  @Override
  public boolean contains(Object element) {
    return Py.contains(text, element);
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    return switch (operator) {
      case ADD -> Py.asString(right) == null ? null : marked(Py.concat(text, escape(right).text));
      case MULTIPLY -> marked(operator.apply(text, right));
      case MODULO -> marked(PercentFormat.format(text, right, true));
      default -> null;
    };
  }

  @Override
  public @Nullable Object operateReflected(Operator operator, Object left) {
    return switch (operator) {
      case ADD -> left instanceof String ? escape(left).operate(operator, this) : null;
      case MULTIPLY -> operate(operator, left);
      default -> null;
    };
  }

  @Override
  public String str() {
    return text;
  }

  @Override
  public String repr() {
    return "Markup(" + Py.repr(text) + ")";
  }

  @Override
  public boolean equals(Object other) {
    return other != null && text.equals(Py.asString(other));
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }
}
