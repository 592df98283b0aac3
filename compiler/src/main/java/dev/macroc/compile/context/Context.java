package dev.macroc.compile.context;

import static dev.macroc.jinja.value.None.NONE;

import com.google.common.collect.Iterables;
import dev.macroc.compile.macro.Namespace;
import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.Reference;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.Globals;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.Renderer;
import dev.macroc.jinja.SourceMap;
import dev.macroc.jinja.Template;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.project.CopyOnRead;
import dev.macroc.project.Invocation;
import dev.macroc.project.Project;
import dev.macroc.project.Vars;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Api;
import dev.macroc.warehouse.adapter.Adapter;
import dev.macroc.warehouse.adapter.Host;
import dev.macroc.warehouse.adapter.Results;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The names that one render of one node can see: macros first, and then dbt's own. A name is worked
 * out when it is first read, so a context costs next to nothing.
 */
public abstract class Context implements Globals, Host {
  private static final List<String> NAMES =
      List.of(
          "context",
          "builtins",
          "var",
          "target",
          "env",
          "project_name",
          "dbt_metadata_envs",
          "invocation_args_dict",
          "load_result",
          "store_result",
          "store_raw_result",
          "validation",
          "write",
          "render",
          "try_or_compiler_error",
          "ref",
          "source",
          "metric",
          "function",
          "config",
          "execute",
          "exceptions",
          "database",
          "schema",
          "adapter",
          "api",
          "column",
          "graph",
          "model",
          "pre_hooks",
          "post_hooks",
          "sql",
          "sql_now",
          "selected_resources",
          "compiled_code",
          "this",
          "defer_relation");

  private static final Methods<Context> FUNCTIONS =
      Methods.of(
          Context::call,
          "log(msg, info=False)",
          "print(msg)",
          "render(string)",
          "write(payload)",
          "try_or_compiler_error(message_if_exception, func, *args, **kwargs)");

  final Scope scope;
  final Project project;
  final Namespace namespace;
  final Messages.Collector messages;
  final Renderer renderer;
  final Results results = new Results();
  private final Mocks mocks;
  private final Span place;
  private final Map<String, Object> known = new HashMap<>();
  private final Map<String, Object> readVars = new HashMap<>();

  Context(
      Scope scope,
      String packageName,
      Span place,
      RenderOptions options,
      Messages.Collector messages) {
    this.scope = scope;
    this.project = scope.project();
    this.namespace = scope.macros().namespace(packageName);
    this.mocks = new Mocks(namespace);
    this.place = place;
    this.messages = messages;
    this.renderer = new Renderer(this, options);
  }

  /** The node that is being rendered, as far as it is known. */
  abstract Node node();

  /** What {@code ref}, {@code source} or {@code function} gives. */
  abstract Object refer(Reference reference);

  /** The value of a name that differs between dbt's phases. */
  abstract Object phased(String name);

  abstract Adapter adapter();

  /** The value of a var that has none and no default, or null if that is a fault. */
  abstract @Nullable Object missingVar();

  public Rendered render(Code code) {
    Span span = code.span();
    return code.hasJinja()
        ? renderer.render(code.template())
        : new Rendered(span.text(), SourceMap.verbatim(span));
  }

  /** Renders a text that is computed, such as a hook or a var. */
  public String render(String text) {
    return Template.hasJinja(text) ? renderer.render(template(text)).text() : text;
  }

  /** Calls the macro behind a generic test. */
  public Rendered render(GenericTest test) {
    return new TestCall(this, test).render();
  }

  /** The value of an expression such as {@code ref('orders')}. */
  public Object evaluate(Yaml expression) {
    return renderer.renderNative(
        Template.parse(expression.span().holding("{{ " + expression.string() + " }}")));
  }

  /** A value in YAML, with the Jinja in it evaluated as in a generic test's arguments. */
  public Object argument(Yaml written) {
    return TestCall.rendered(this, written).value();
  }

  /** Calls a value with this context's names in sight. */
  public Object call(Object callee, Arguments arguments) {
    return renderer.call(callee, arguments);
  }

  /** Gives a name a value, over any macro or built-in. */
  public void define(String name, Object value) {
    known.put(name, value);
  }

  /** Has calls of a macro go to {@code standIn}, by its bare name, its full name and dispatch. */
  public void mock(Object macro, Object standIn) {
    mocks.add(macro, standIn);
  }

  @Override
  public final @Nullable Object get(String name) {
    Object value = known.get(name);
    if (value == null) {
      value = mocks.macro(name);
    }
    if (value == null) {
      Map<String, Object> macros = mocks.packageNamed(name);
      value = macros == null ? builtin(name) : CopyOnRead.of(macros);
      if (value != null) {
        known.put(name, value);
      } else if (project.packages().missing().containsKey(name)) {
        return new MissingPackage(namespace, name);
      }
    }
    return value;
  }

  @Override
  public Iterable<String> names() {
    return Iterables.concat(builtinNames(), namespace.names());
  }

  private Iterable<String> builtinNames() {
    return Iterables.concat(project.base().names(), NAMES);
  }

  private @Nullable Object builtin(String name) {
    return switch (name) {
      case "execute", "config", "graph", "model", "flags", "selected_resources" -> phased(name);
      case "ref" -> new Referrer(this, Reference.Kind.REF);
      case "source" -> new Referrer(this, Reference.Kind.SOURCE);
      case "function" -> new Referrer(this, Reference.Kind.FUNCTION);
      case "metric" -> new Referrer(this, Reference.Kind.METRIC);
      case "var" -> new Vars(project.varsFor(namespace.packageName()), this::readVar, missingVar());
      case "this" -> node().type() == ResourceType.OPERATION ? NONE : node().relation();
      case "database" -> Py.orNone(node().relation().database());
      case "schema" -> Py.orNone(node().relation().schema());
      case "target", "env" -> CopyOnRead.of(target());
      case "project_name" -> project.root().name();
      case "adapter" -> new DispatchingAdapter(adapter(), mocks, project);
      case "api" -> Api.of(project.dialect(), project.quoting());
      case "column" -> Api.of(project.dialect(), project.quoting()).get("Column");
      case "exceptions" -> new Exceptions(this);
      case "validation" -> Validation.module();
      case "context" -> new NamesView(this::get, this::names, known);
      case "builtins" -> new NamesView(this::builtin, this::builtinNames, new HashMap<>());
      case "load_result" -> results.loadResult();
      case "store_result" -> results.storeResult();
      case "store_raw_result" -> results.storeRawResult();
      case "pre_hooks" -> hooks("pre-hook");
      case "post_hooks" -> hooks("post-hook");
      case "sql", "compiled_code", "defer_relation" -> NONE;
      case "sql_now" -> currentTime(project.dialect());
      case "dbt_metadata_envs" -> project.invocation().environment().metadata();
      case "invocation_args_dict" -> invocationArguments();
      default -> {
        Callable function = FUNCTIONS.bind(this, name);
        yield function == null ? project.base().get(name) : function;
      }
    };
  }

  private Object hooks(String key) {
    return CopyOnRead.of(NodeDict.sparse(node(), scope).config().getOrDefault(key, List.of()));
  }

  private Object readVar(String name, Object value) {
    return value instanceof String text
        ? render(text)
        : readVars.computeIfAbsent(name, unread -> CopyOnRead.of(value));
  }

  private Object call(Args args) {
    switch (args.function()) {
      case "render" -> {
        return render(args.str("string"));
      }
      case "try_or_compiler_error" -> {
        try {
          return call(args.get("func"), new Arguments(args.rest(), args.keywords()));
        } catch (Fault fault) {
          throw Diagnostic.error("raised", args.str("message_if_exception"))
              .note(fault.diagnostic().message())
              .fault();
        }
      }
      case "print" -> messages.log(args.str("msg"));
      case "log" -> {
        if (args.isTrue("info")) {
          messages.log(args.str("msg"));
        }
      }
      // dbt keeps what is written under target/run, for people to read. A plan shows the same.
      case "write" -> {}
      default -> throw Methods.undeclared(args);
    }
    return "";
  }

  private static String currentTime(Dialect dialect) {
    return switch (dialect) {
      case DUCKDB, POSTGRES -> "now()";
      case REDSHIFT -> "getdate()";
      case SNOWFLAKE, BIGQUERY -> "CURRENT_TIMESTAMP()";
      case SPARK -> "current_timestamp()";
    };
  }

  private Dict invocationArguments() {
    Invocation invocation = project.invocation();
    Dict arguments =
        Dict.of(
            "which",
            invocation.command(),
            "invocation_command",
            "dbt " + invocation.command(),
            "vars",
            CopyOnRead.of(invocation.vars()),
            "select",
            Tuple.EMPTY,
            "exclude",
            Tuple.EMPTY,
            "indirect_selection",
            "eager",
            "empty",
            false,
            "defer",
            false,
            "introspect",
            true);
    if (invocation.profile().target() != null) {
      arguments.put("target", invocation.profile().target());
    }
    if (invocation.fullRefresh()) {
      arguments.put("full_refresh", true);
    }
    return arguments;
  }

  private Template template(String text) {
    Span call = renderer.position();
    return Template.parse((call == null ? place : call).holding(text));
  }

  void warn(String message) {
    messages.add(
        Diagnostic.warning("warned", message).at(renderer.position()).calledFrom(renderer.stack()));
  }

  @Override
  public Object callMacro(String name, Arguments arguments) {
    Object macro = mocks.macro(name);
    if (macro == null) {
      throw new Fault("undefined", "there is no macro '" + name + "'");
    }
    return call(macro, arguments);
  }

  @Override
  public Quoting quoting() {
    return project.quoting();
  }

  @Override
  public Map<String, Object> target() {
    return project.target().settings();
  }

  @Override
  public Map<String, Object> behaviourFlags() {
    Map<String, Object> flags = new HashMap<>();
    project.flags().entries().forEach((name, value) -> flags.put(Py.str(name), value.value()));
    return flags;
  }

  @Override
  public Rendered trace(String text) {
    return renderer.traced(text);
  }

  /** Stands for a package that is listed and not installed. Any use of it fails. */
  private record MissingPackage(Namespace namespace, String name) implements PyObject {
    @Override
    public String typeName() {
      return "dict";
    }

    @Override
    public @Nullable Object attribute(String macro) {
      namespace.refuseIfMissing(name);
      return null;
    }
  }
}
