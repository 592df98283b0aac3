package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A function's name and parameters, written as in Python: {@code "f(a, /, b=1, *rest, c=None,
 * **more)"}. A default is None, True, False, a number or a quoted string that holds no comma before
 * a space. With nothing after its {@code =}, a parameter is optional and has no default.
 */
public final class Signature {
  private static final Map<String, Signature> PARSED = new ConcurrentHashMap<>();
  private static final Object REQUIRED = new Object();

  private final String name;
  private final List<String> parameters = new ArrayList<>();
  private final @Nullable Object[] defaults;
  private int positionalOnly;
  private int positionalLimit = Integer.MAX_VALUE;
  private boolean takesRest;
  private boolean takesKeywords;

  private Signature(String declaration) {
    int open = declaration.indexOf('(');
    name = declaration.substring(0, open).intern();
    List<@Nullable Object> values = new ArrayList<>();
    for (int start = open + 1; start < declaration.length() - 1; ) {
      int comma = declaration.indexOf(", ", start);
      int end = comma < 0 ? declaration.length() - 1 : comma;
      declare(declaration.substring(start, end), values);
      start = end + 2;
    }
    defaults = values.toArray();
    positionalLimit = Math.min(positionalLimit, parameters.size());
  }

  /** Each declaration is parsed once, so this is cheap to call with a constant. */
  public static Signature of(String declaration) {
    Signature known = PARSED.get(declaration);
    if (known == null) {
      known = new Signature(declaration);
      PARSED.put(declaration, known);
    }
    return known;
  }

  /** The signatures by name. */
  public static Map<String, Signature> table(String... declarations) {
    Map<String, Signature> table = new HashMap<>();
    for (String declaration : declarations) {
      Signature signature = new Signature(declaration);
      table.put(signature.name, signature);
    }
    return table;
  }

  private void declare(String parameter, List<@Nullable Object> values) {
    if (parameter.equals("/")) {
      positionalOnly = parameters.size();
    } else if (parameter.startsWith("**")) {
      takesKeywords = true;
    } else if (parameter.startsWith("*")) {
      positionalLimit = parameters.size();
      takesRest = parameter.length() > 1;
    } else {
      int equals = parameter.indexOf('=');
      parameters.add((equals < 0 ? parameter : parameter.substring(0, equals)).intern());
      values.add(equals < 0 ? REQUIRED : literal(parameter.substring(equals + 1)));
    }
  }

  private static @Nullable Object literal(String text) {
    return switch (text) {
      case "" -> null;
      case "None" -> NONE;
      case "True" -> true;
      case "False" -> false;
      default -> {
        if (text.startsWith("'")) {
          yield text.substring(1, text.length() - 1);
        }
        yield text.contains(".") ? (Object) Double.valueOf(text) : (Object) Long.valueOf(text);
      }
    };
  }

  public String name() {
    return name;
  }

  int indexOf(String parameter) {
    return parameters.indexOf(parameter);
  }

  public Args bind(Arguments arguments) {
    List<Object> positional = arguments.positional();
    int given = Math.min(positional.size(), positionalLimit);
    if (given < positional.size() && !takesRest) {
      throw PyError.type(
          "%s() takes at most %s positional argument%s (%s given)"
              .formatted(name, given, given == 1 ? "" : "s", positional.size()));
    }
    @Nullable Object[] values =
        defaults.length == 0 ? defaults : Arrays.copyOf(defaults, defaults.length);
    for (int i = 0; i < given; i++) {
      values[i] = positional.get(i);
    }
    Map<String, Object> extra =
        arguments.keywords().isEmpty() ? Map.of() : bindKeywords(arguments, given, values);
    for (int i = given; i < values.length; i++) {
      if (values[i] == REQUIRED) {
        throw PyError.type(name + "() missing required argument '" + parameters.get(i) + "'");
      }
    }
    List<Object> rest = takesRest ? positional.subList(given, positional.size()) : List.of();
    return new Args(this, values, rest, extra);
  }

  private Map<String, Object> bindKeywords(
      Arguments arguments, int given, @Nullable Object[] values) {
    Map<String, Object> extra = new LinkedHashMap<>();
    for (Map.Entry<String, Object> keyword : arguments.keywords().entrySet()) {
      int index = indexOf(keyword.getKey());
      if (index >= positionalOnly) {
        if (index < given) {
          throw PyError.type(
              name + "() got multiple values for argument '" + keyword.getKey() + "'");
        }
        values[index] = keyword.getValue();
      } else if (takesKeywords) {
        extra.put(keyword.getKey(), keyword.getValue());
      } else {
        throw PyError.type(
            name + "() got an unexpected keyword argument '" + keyword.getKey() + "'");
      }
    }
    return extra;
  }
}
