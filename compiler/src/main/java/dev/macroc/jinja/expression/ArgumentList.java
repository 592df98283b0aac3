package dev.macroc.jinja.expression;

import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Undefined;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments written at a call, a filter or a test. */
record ArgumentList(
    List<Expression> positional,
    @Nullable Expression starred,
    Map<String, Expression> keywords,
    @Nullable Expression doubleStarred) {

  static final ArgumentList EMPTY = of(List.of());

  static ArgumentList of(List<Expression> positional) {
    return new ArgumentList(positional, null, Map.of(), null);
  }

  Arguments evaluate(Activation activation) {
    return evaluate(activation, null);
  }

  /** A call block's body comes after the written keywords and before those that are spread. */
  Arguments evaluate(Activation activation, @Nullable Object caller) {
    List<Object> values = Expression.evaluateAll(positional, activation);
    if (starred != null) {
      values.addAll(Py.toList(starred.evaluate(activation)));
    }
    if (keywords.isEmpty() && doubleStarred == null && caller == null) {
      return new Arguments(values, Map.of());
    }
    Map<String, Object> named = new LinkedHashMap<>();
    for (Map.Entry<String, Expression> keyword : keywords.entrySet()) {
      named.put(keyword.getKey(), keyword.getValue().evaluate(activation));
    }
    if (caller != null) {
      addKeyword(named, "caller", caller);
    }
    if (doubleStarred != null) {
      spread(doubleStarred.evaluate(activation), named);
    }
    return new Arguments(values, named);
  }

  private static void addKeyword(Map<String, Object> keywords, String name, Object value) {
    if (keywords.put(name, value) != null) {
      throw PyError.type("got multiple values for keyword argument '" + name + "'");
    }
  }

  private static void spread(Object mapping, Map<String, Object> keywords) {
    Undefined.refuse(mapping);
    if (!Py.isMapping(mapping)) {
      throw PyError.type("the argument after ** must be a mapping, not " + Py.typeName(mapping));
    }
    for (Map.Entry<Object, Object> entry : Dict.copyOf(mapping).entrySet()) {
      String name = Py.asString(entry.getKey());
      if (name == null) {
        throw PyError.type("keywords must be strings, not " + Py.typeName(entry.getKey()));
      }
      addKeyword(keywords, name, entry.getValue());
    }
  }
}
