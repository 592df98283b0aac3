package dev.macroc.compile.context;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Reference;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.Template;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.YamlRenderer;
import dev.macroc.project.yaml.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Calls a generic test's macro with the arguments that its YAML gives. */
record TestCall(Context context, GenericTest test) {
  /** An argument such as {@code ref('orders')} is Jinja even without braces. */
  private static final Pattern BARE_CALL =
      Pattern.compile("\\s*(env_var|ref|var|source|doc)\\s*\\(.+\\)\\s*");

  Rendered render() {
    Object macro = macro();
    Map<String, Object> keywords = new LinkedHashMap<>();
    test.arguments()
        .entries()
        .forEach(
            (name, value) ->
                keywords.put(
                    Py.str(name),
                    name.equals("column_name") && !value.isList()
                        ? value.value()
                        : context.argument(value)));
    Reference subject = test.subject();
    Object relation =
        context.call(requireNonNull(context.get(subject.kind().toString())), subject.arguments());
    keywords.put("model", context.callMacro("get_where_subquery", Arguments.of(relation)));
    return context.renderer.renderCall(macro, new Arguments(List.of(), keywords));
  }

  private Object macro() {
    Object macro = context.namespace.find(test.qualifiedMacroName());
    if (macro != null) {
      return macro;
    }
    String owner = test.namespace();
    Iterable<String> names = context.namespace.names();
    if (owner != null) {
      context.namespace.refuseIfMissing(owner);
      names = context.scope.macros().of(owner).keySet();
    }
    Iterable<String> tests =
        Iterables.transform(
            Iterables.filter(names, name -> name.startsWith("test_")),
            name -> name.substring("test_".length()));
    Diagnostic fault =
        Diagnostic.error(
                "unknown-test",
                "there is no generic test '"
                    + (owner == null ? "" : owner + ".")
                    + test.name()
                    + "'")
            .suggest(test.name(), tests);
    boolean unknownPackage = owner != null && context.namespace.packageNamed(owner) == null;
    throw (unknownPackage
            ? fault.note(
                "if '" + owner + "' is a package, list it in packages.yml and run `dbt deps`")
            : fault)
        .fault();
  }

  static Yaml rendered(Context context, Yaml argument) {
    if (argument.isList() || argument.isMapping()) {
      return argument.mapChildren((key, child) -> rendered(context, child));
    }
    if (!(argument.value() instanceof String text)) {
      return argument;
    }
    Object value;
    if (BARE_CALL.matcher(text).matches()) {
      value = context.evaluate(argument);
    } else if (Template.hasJinja(text)) {
      value = context.renderer.renderNative(Template.parse(argument.span().holding(text)));
    } else {
      value = YamlRenderer.plainValue(text);
    }
    return Yaml.of(value, argument.span());
  }
}
