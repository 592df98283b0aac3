package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Markup;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Operator;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Slice;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.Undefined;
import dev.macroc.jinja.value.ValueLimits;
import java.util.List;
import java.util.Locale;

/** Filters on text. Most take any value as its {@code str}, and keep Markup as Markup. */
final class TextFilters extends Filters.Topic {
  private static final long TRUNCATE_LEEWAY = 5;

  TextFilters() {
    super(
        "capitalize()",
        "center(width=80)",
        "format(*args, **kwargs)",
        "indent(width=4, first=False, blank=False)",
        "lower()",
        "replace(old, new, count=None)",
        "string()",
        "title()",
        "trim(chars=None)",
        "truncate(length=255, killwords=False, end='...', leeway=None)",
        "upper()",
        "wordcount()",
        "wordwrap(width=79, break_long_words=True, wrapstring=None, break_on_hyphens=True)");
  }

  @Override
  Object apply(Object value, Args args, Sandbox sandbox) {
    return switch (args.function()) {
      case "string" -> text(value);
      case "capitalize", "lower", "upper" ->
          sandbox.callMethod(text(value), args.function(), Arguments.EMPTY);
      case "center" -> sandbox.callMethod(text(value), "center", Arguments.of(args.get("width")));
      case "trim" -> sandbox.callMethod(text(value), "strip", Arguments.of(args.get("chars")));
      case "replace" ->
          Text.replace(Py.str(value), args.str("old"), args.str("new"), args.integer("count", -1));
      case "format" -> format(value, args);
      case "indent" -> indent(value, args);
      case "title" -> title(Py.str(value));
      case "truncate" -> truncate(value, args, sandbox);
      case "wordcount" -> wordCount(Py.str(value));
      case "wordwrap" -> WordWrap.wrap(requireText(value, args), args);
      default -> throw Methods.undeclared(args);
    };
  }

  private static Object text(Object value) {
    return value instanceof Markup ? value : Py.str(value);
  }

  private static String requireText(Object value, Args args) {
    String text = Py.asString(value);
    if (text == null) {
      Undefined.refuse(value);
      throw PyError.type(args.function() + " needs a string, not " + Py.typeName(value));
    }
    return text;
  }

  private static Object format(Object value, Args args) {
    if (!args.rest().isEmpty() && !args.keywords().isEmpty()) {
      throw PyError.type("format takes positional or keyword arguments, but not both");
    }
    return Operator.MODULO.apply(
        text(value), args.keywords().isEmpty() ? Tuple.copyOf(args.rest()) : args.keywords());
  }

  private static Object indent(Object value, Args args) {
    String given = Py.asString(args.get("width"));
    String margin = given == null ? Text.repeat(" ", args.integer("width")) : given;
    StringBuilder out = new StringBuilder(args.isTrue("first") ? margin : "");
    List<String> lines = Text.lines(requireText(value, args) + "\n", false);
    out.append(lines.get(0));
    for (String line : lines.subList(1, lines.size())) {
      out.append('\n').append(line.isEmpty() && !args.isTrue("blank") ? "" : margin).append(line);
      ValueLimits.checkText(out.length());
    }
    return value instanceof Markup ? new Markup(out.toString()) : out.toString();
  }

  /** Unlike the method, this starts a word only after white space, a hyphen or a bracket. */
  private static String title(String text) {
    StringBuilder out = new StringBuilder();
    for (int start = 0; start < text.length(); ) {
      int second = text.offsetByCodePoints(start, 1);
      int end = second;
      while (end < text.length()
          && partsWords(text.charAt(end)) == partsWords(text.charAt(start))) {
        end++;
      }
      out.append(text.substring(start, second).toUpperCase(Locale.ROOT))
          .append(text.substring(second, end).toLowerCase(Locale.ROOT));
      start = end;
    }
    return out.toString();
  }

  private static boolean partsWords(char c) {
    return Text.isSpace(c) || "-({[<".indexOf(c) >= 0;
  }

  private static Object truncate(Object value, Args args, Sandbox sandbox) {
    Object kept = Operator.SUBTRACT.apply(args.get("length"), (long) Py.length(args.get("end")));
    Object leeway = args.has("leeway") ? args.get("leeway") : TRUNCATE_LEEWAY;
    if (!Py.order(kept, ">=", 0L).isAtLeast() || !Py.order(leeway, ">=", 0L).isAtLeast()) {
      throw PyError.value("truncate needs room for its ending, and a leeway of at least 0");
    } else if (Py.compare((long) Py.length(value), Operator.ADD.apply(args.get("length"), leeway))
        <= 0) {
      return value;
    }
    Object head = new Slice(NONE, kept, NONE).of(value);
    if (!args.isTrue("killwords")) {
      head = sandbox.item(sandbox.callMethod(head, "rsplit", Arguments.of(" ", 1L)), 0L);
    }
    return Operator.ADD.apply(head, args.get("end"));
  }

  private static long wordCount(String text) {
    long words = 0;
    boolean inWord = false;
    for (int c : text.codePoints().toArray()) {
      words += !inWord && Text.isWordCharacter(c) ? 1 : 0;
      inWord = Text.isWordCharacter(c);
    }
    return words;
  }
}
