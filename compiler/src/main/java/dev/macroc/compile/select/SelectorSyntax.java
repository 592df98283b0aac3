package dev.macroc.compile.select;

import dev.macroc.compile.select.Expression.Criterion;
import dev.macroc.compile.select.Expression.Difference;
import dev.macroc.compile.select.Expression.Intersection;
import dev.macroc.compile.select.Expression.Union;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads selections from the command line and from selectors.yml. */
final class SelectorSyntax {
  private static final Pattern TERM =
      Pattern.compile("(@)?(?:(\\d{0,9})\\+)?(?:([\\w.]+):)?(.*?)(?:\\+(\\d{0,9}))?");

  private SelectorSyntax() {}

  /** Spaces separate the parts of a union, and commas those of an intersection. */
  static Expression parse(List<String> arguments, IndirectSelection tests) {
    return new Union(
        arguments.stream()
            .flatMap(argument -> Arrays.stream(argument.strip().split("\\s+")))
            .<Expression>map(
                part ->
                    new Intersection(
                        Arrays.stream(part.split(",")).map(term -> term(term, tests)).toList()))
            .toList());
  }

  private static Expression term(String text, IndirectSelection tests) {
    Matcher parts = TERM.matcher(text);
    if (!parts.matches() || (parts.group(1) != null && parts.group(5) != null)) {
      throw new Fault("invalid-selector", "'" + text + "' is not a valid selector");
    }
    String value = parts.group(4);
    String method = parts.group(3) == null ? defaultMethod(value) : parts.group(3);
    return new Criterion(
        method, value, depth(parts.group(2)), depth(parts.group(5)), parts.group(1) != null, tests);
  }

  private static String defaultMethod(String value) {
    if (value.contains("/") || value.contains(File.separator)) {
      return "path";
    }
    return value.matches("(?i).*\\.(sql|py|csv)") ? "file" : "fqn";
  }

  private static int depth(@Nullable String digits) {
    return digits == null ? 0 : digits.isEmpty() ? Expression.UNLIMITED : Integer.parseInt(digits);
  }

  /** The {@code definition} of a YAML selector. */
  static Expression parse(Yaml definition, IndirectSelection tests) {
    if (definition.isList()) {
      return combined(definition, Union::new, tests);
    }
    if (!definition.isMapping()) {
      return parse(List.of(definition.string()), tests);
    }
    Expression expression;
    if (definition.has("union")) {
      expression = combined(definition.get("union"), Union::new, tests);
    } else if (definition.has("intersection")) {
      expression = combined(definition.get("intersection"), Intersection::new, tests);
    } else if (definition.has("method")) {
      expression = criterion(definition, tests);
    } else if (definition.entries().size() == 1) {
      String method = Py.str(definition.entries().keySet().iterator().next());
      expression = term(method + ":" + definition.get(method).string(), tests);
    } else {
      throw definition.fault("a selector's definition needs one of union, intersection or method");
    }
    return definition.has("exclude")
        ? new Difference(expression, parse(definition.get("exclude"), tests))
        : expression;
  }

  private static Expression combined(
      Yaml items, Function<List<Expression>, Expression> combine, IndirectSelection tests) {
    List<Expression> included = new ArrayList<>();
    List<Expression> excluded = new ArrayList<>();
    for (Yaml item : items.items()) {
      boolean exclusion = item.isMapping() && item.entries().size() == 1 && item.has("exclude");
      (exclusion ? excluded : included).add(parse(exclusion ? item.get("exclude") : item, tests));
    }
    return new Difference(combine.apply(included), new Union(excluded));
  }

  private static Expression criterion(Yaml definition, IndirectSelection tests) {
    return new Criterion(
        definition.get("method").string(),
        definition.require("value").string(),
        generations(definition, "parents"),
        generations(definition, "children"),
        definition.get("childrens_parents").booleanOr(false),
        IndirectSelection.named(definition.get("indirect_selection").stringOr(tests.name())));
  }

  private static int generations(Yaml definition, String direction) {
    if (!definition.get(direction).booleanOr(false)) {
      return 0;
    }
    return definition.get(direction + "_depth").value() instanceof Long depth
        ? depth.intValue()
        : Expression.UNLIMITED;
  }
}
