package dev.macroc.jinja.library.regex;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.library.regex.Translator.Translation;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Generator;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Python's {@code re.Pattern}. */
final class PyPattern implements PyObject {
  private static final int CACHE_SIZE = 512;
  private static final Map<Key, PyPattern> CACHE = new ConcurrentHashMap<>();

  private static final Methods<PyPattern> METHODS =
      Methods.of(
          (pattern, args) ->
              pattern.call(args, args.function().matches("split|subn?") ? null : args),
          "findall(string, pos=0, endpos=)",
          "finditer(string, pos=0, endpos=)",
          "fullmatch(string, pos=0, endpos=)",
          "match(string, pos=0, endpos=)",
          "search(string, pos=0, endpos=)",
          "split(string, maxsplit=0)",
          "sub(repl, string, count=0)",
          "subn(repl, string, count=0)");

  private record Key(String source, int flags) {}

  private final String source;
  private final Translation translation;
  private final Pattern java;

  /** The same pattern, barred from matching nothing at the place where it starts. */
  private final Pattern advancing;

  private PyPattern(Key key) {
    source = key.source;
    translation = Translator.translate(key.source, key.flags);
    try {
      java = Pattern.compile(translation.java());
      advancing = Pattern.compile(translation.java() + "(?!\\G)");
    } catch (PatternSyntaxException e) {
      throw PyError.value(e.getDescription() + " in " + Py.repr(source));
    }
  }

  static PyPattern compile(String source, int flags) {
    if (CACHE.size() > CACHE_SIZE) {
      CACHE.clear();
    }
    return CACHE.computeIfAbsent(new Key(source, flags), PyPattern::new);
  }

  Dict groupNames() {
    return translation.names();
  }

  List<Integer> closingOrder() {
    return translation.closingOrder();
  }

  boolean canCapture(int group) {
    return !translation.negated().contains(group);
  }

  /** The number of the group that a template calls by number or by name. */
  int groupNumber(Object group) {
    Object number = Numbers.isInteger(group) ? group : groupNames().get(group);
    int index = number == null ? -1 : Numbers.toIndex(number);
    if (index < 0 || index > closingOrder().size()) {
      throw PyError.lookup("no such group: " + Py.repr(group));
    }
    return index;
  }

  /** Runs a method, or the module's function of that name, which takes no bounds. */
  Object call(Args args, @Nullable Args bounds) {
    String text = args.string("string");
    int start = bounds == null ? 0 : offset(text, bounds.integer("pos"));
    int end =
        bounds == null ? text.length() : offset(text, bounds.integer("endpos", text.length()));
    Search search = new Search(this, java, advancing, text, start, end);
    return switch (args.function()) {
      case "match" -> Py.orNone(search.first(Matcher::lookingAt));
      case "fullmatch" -> Py.orNone(search.first(Matcher::matches));
      case "search" -> Py.orNone(search.next());
      case "finditer" -> Generator.of("callable_iterator", search::next);
      case "findall" -> findAll(search);
      case "split" -> split(search, text, args.integer("maxsplit"));
      case "sub" -> substitute(search, text, args).items().get(0);
      case "subn" -> substitute(search, text, args);
      default -> throw Methods.undeclared(args);
    };
  }

  private static int offset(String text, int index) {
    return Text.offset(text, Math.max(0, index));
  }

  private List<Object> findAll(Search search) {
    int groups = closingOrder().size();
    List<Object> found = new ArrayList<>();
    for (PyMatch match; (match = search.next()) != null; ) {
      found.add(groups > 1 ? match.groups("") : match.group(groups, ""));
    }
    return found;
  }

  private static List<Object> split(Search search, String text, int limit) {
    List<Object> parts = new ArrayList<>();
    int copied = 0;
    PyMatch match;
    for (int done = 0; (limit == 0 || done < limit) && (match = search.next()) != null; done++) {
      parts.add(text.substring(copied, match.result().start()));
      parts.addAll(match.groups(NONE).items());
      copied = match.result().end();
    }
    parts.add(text.substring(copied));
    return parts;
  }

  private Tuple substitute(Search search, String text, Args args) {
    Function<PyMatch, String> replacement =
        args.get("repl") instanceof Callable function
            ? match -> returnedText(function.call(Arguments.of(match)))
            : Replacement.parse(args.string("repl"), this)::expand;
    int limit = args.integer("count");
    StringBuilder out = new StringBuilder();
    int copied = 0;
    long done = 0;
    for (PyMatch match; (limit == 0 || done < limit) && (match = search.next()) != null; done++) {
      out.append(text, copied, match.result().start()).append(replacement.apply(match));
      ValueLimits.checkText(out.length());
      copied = match.result().end();
    }
    return Tuple.of(out.append(text, copied, text.length()).toString(), done);
  }

  private static String returnedText(Object value) {
    String text = value == NONE ? "" : Py.asString(value);
    if (text == null) {
      throw PyError.type("a replacement must be a string, not " + Py.typeName(value));
    }
    return text;
  }

  @Override
  public String typeName() {
    return "re.Pattern";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "pattern" -> source;
      case "flags" -> (long) translation.flags();
      case "groups" -> (long) closingOrder().size();
      case "groupindex" -> new Dict(groupNames());
      default -> METHODS.bind(this, name);
    };
  }

  @Override
  public String repr() {
    StringJoiner flags = new StringJoiner("|", ", ", "").setEmptyValue("");
    for (Flag flag : Flag.values()) {
      if (flag != Flag.UNICODE && flag.isIn(translation.flags())) {
        flags.add("re." + flag);
      }
    }
    return "re.compile(" + Py.repr(source) + flags + ")";
  }
}
