package dev.macroc.compile;

import static dev.macroc.jinja.value.None.NONE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.macroc.compile.context.ParseContext;
import dev.macroc.compile.context.Scope;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Blocked;
import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.Columns;
import dev.macroc.compile.node.Config;
import dev.macroc.compile.node.ConfigRules;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.Properties;
import dev.macroc.compile.node.Reference;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.ValueLimits;
import dev.macroc.project.Project;
import dev.macroc.project.Target;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Relation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** dbt's parse phase for one node: renders it for its config and references, and then names it. */
final class NodeParser {
  private final Scope scope;
  private final Project project;
  private final ProjectConfigs configs;
  private final Naming naming;
  private final Declaration declared;
  private final Messages.Collector messages;

  NodeParser(Scope scope, ProjectConfigs configs, Naming naming, Declaration declared) {
    this.scope = scope;
    this.project = scope.project();
    this.configs = configs;
    this.naming = naming;
    this.declared = declared;
    this.messages = new Messages.Collector(declared);
  }

  /** Never fails. With a {@code doubt} about its properties, or any fault, the node is broken. */
  Node parse(@Nullable Diagnostic doubt) {
    Node node = messages.attempt(() -> parseSound(doubt));
    if (node == null) {
      Config defaults = Config.of(declared.type(), project.dialect(), List.of());
      return new Node(
          declared,
          defaults,
          unnamed(),
          noProperties(),
          List.of(),
          List.of(),
          messages.messages(),
          true);
    }
    return node;
  }

  private Node parseSound(@Nullable Diagnostic doubt) {
    if (doubt != null) {
      throw Blocked.by(doubt);
    }
    Properties entry = declared.properties();
    if (declared.type().isDescriptive()) {
      return descriptive(requireNonNull(entry));
    }
    Yaml properties = entry == null ? noProperties() : entry.rendered();
    return declared.detail() instanceof Declaration.SourceTable table
        ? source(table.source().rendered(), properties)
        : coded(properties);
  }

  private Node coded(Yaml properties) {
    ParseContext context = ParseContext.of(scope, declared, this::draft, messages);
    Code code = declared.code();
    GenericTest test = declared.test();
    if (test != null) {
      captureTest(context, test);
    } else if (code != null && declared.isPython()) {
      PythonCalls.in(code.span()).forEach(call -> tolerating(() -> context.evaluate(call)));
    } else if (code != null && code.hasJinja()) {
      context.render(code);
    }

    List<Map<?, ?>> layers = new ArrayList<>(List.of(configOf(properties)));

    for (ParseContext.ConfigCall call : context.configCalls()) {
      ValueLimits.checkWritable(call.settings());
      layers.add(call.settings());
    }
    if (test != null) {
      layers.add(test.config().get());
    }
    Config config = configs.around(declared, layers);
    ConfigRules rules =
        new ConfigRules(config, key -> placeOf(key, context.configCalls(), properties));
    rules.checkIdentity();
    Relation relation = naming.relation(node(config, unnamed(), properties, List.of()), messages);

    if (config.get("enabled").equals(true)) {
      messages.attempt(
          () -> {
            rules.checkSettings(declared.type());
            config.hooks().forEach(context::render);
            Columns.foreignKeyTargets(properties).forEach(context::evaluate);
            return config;
          });
    }
    return node(config, relation, properties, context.references());
  }

  /** Where a config key was last set. */
  private @Nullable Span placeOf(String key, List<ParseContext.ConfigCall> calls, Yaml properties) {
    for (ParseContext.ConfigCall call : Lists.reverse(calls)) {
      if (call.settings().containsKey(key)) {
        return call.place();
      }
    }
    return properties.get("config").has(key)
        ? properties.get("config").get(key).span()
        : configs.placeOf(declared, key);
  }

  /** dbt's own {@code unique} and {@code not_null} are most of all tests, and hold no surprises. */
  private void captureTest(ParseContext context, GenericTest test) {
    boolean trivial =
        test.namespace() == null
            && (test.name().equals("unique") || test.name().equals("not_null"))
            && scope.macros().namespace(declared.packageName()).macro(test.macroName())
                == scope.macros().of(Macros.DBT).get(test.macroName());
    if (trivial) {
      context.refer(test.subject());
    } else {
      context.render(test);
    }
  }

  private Node source(Yaml source, Yaml table) {
    Config config = configs.around(declared, List.of(configOf(source), configOf(table)));
    new ConfigRules(
            config, key -> placeOf(key, List.of(), table.get("config").has(key) ? table : source))
        .checkIdentity();
    String name = requireNonNull(declared.sourceName());
    String database = given(source.get("database").or(source.get("project")));
    Quoting quoting =
        Project.quoting(
            source.get("quoting").overlaid(table.get("quoting")),
            Quoting.defaultFor(project.dialect()));
    Relation relation =
        Relation.of(
            project.dialect(),
            database == null ? project.target().database() : database,
            requireNonNullElse(given(source.get("schema").or(source.get("dataset"))), name),
            requireNonNullElse(given(table.get("identifier")), declared.name()),
            quoting);
    if (project.dialect() == Dialect.DUCKDB) {
      relation = ExternalLocation.applied(relation, declared, config);
    }
    return node(config, relation, table, List.of());
  }

  /** An empty name, as from a var that is blank, counts as none. */
  private static @Nullable String given(Yaml name) {
    return Strings.emptyToNull(name.stringOrNull());
  }

  /** Exposures and their kin have no bearing on SQL, so a fault in one is only a warning. */
  private Node descriptive(Properties entry) {
    ParseContext context = ParseContext.of(scope, declared, this::draft, messages);
    try {
      Yaml properties = entry.rendered();
      if (declared.type() == ResourceType.UNIT_TEST) {
        context.refer(
            new Reference(Reference.Kind.REF, null, properties.require("model").string(), null));
      } else if (properties.has("model")) {
        context.evaluate(properties.get("model"));
      }
      properties.get("depends_on").items().forEach(context::evaluate);
      return node(
          configs.around(declared, List.of(configOf(properties))),
          unnamed(),
          properties,
          context.references());
    } catch (Fault fault) {
      messages.add(fault.diagnostic().asWarning());
      return draft();
    }
  }

  private void tolerating(Runnable work) {
    try {
      work.run();
    } catch (Fault fault) {
      messages.add(fault.diagnostic().asWarning());
    }
  }

  /** An entry's {@code config}, with the settings that older projects write beside it. */
  private Dict configOf(Yaml entry) {
    Dict config = new Dict();
    List<String> beside =
        declared.type() == ResourceType.SOURCE || declared.type().isDescriptive()
            ? List.of("meta", "tags", "freshness", "loaded_at_field", "loaded_at_query")
            : List.of("meta", "docs", "group", "access");
    for (String key : beside) {
      if (entry.has(key) || (key.equals("freshness") && entry.entries().containsKey(key))) {
        config.put(key, entry.get(key).value());
      }
    }
    config.putAll(entry.get("config").dict());
    return config;
  }

  private Node draft() {
    return node(configs.around(declared, List.of()), unnamed(), noProperties(), List.of());
  }

  private Node node(
      Config config, Relation relation, Yaml properties, List<Reference.Use> references) {
    Set<String> tags =
        declared.type() == ResourceType.SOURCE || declared.test() != null
            ? new TreeSet<>()
            : new LinkedHashSet<>();
    if (declared.detail() instanceof Declaration.HookIndex hook) {
      tags.add(hook.moment());
    } else if (declared.detail() instanceof GenericTest test) {
      tags.addAll(test.tags());
    }
    if (declared.detail() instanceof Declaration.SourceTable table) {
      // Of a source's tags, dbt keeps just those in its properties file.
      tags.addAll(Columns.tags(table.source().rendered()));
      tags.addAll(Columns.tags(properties));
    } else {
      tags.addAll(config.strings("tags"));
    }
    return new Node(
        declared,
        config,
        relation,
        properties,
        List.copyOf(tags),
        List.copyOf(references),
        messages.messages(),
        false);
  }

  /** The relation that dbt assumes until the naming macros have run. */
  private Relation unnamed() {
    Target target = project.target();
    return Relation.of(
        project.dialect(), target.database(), target.schema(), declared.name(), project.quoting());
  }

  private Yaml noProperties() {
    return Yaml.of(NONE, declared.place());
  }
}
