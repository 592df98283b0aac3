package dev.macroc.project;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.Globals;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.Renderer;
import dev.macroc.jinja.library.Json;
import dev.macroc.jinja.library.Modules;
import dev.macroc.jinja.library.YamlDump;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Generator;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.project.yaml.Yaml;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The names that dbt gives to all Jinja, from a profile's to a model's. */
public final class BaseContext implements Globals {
  /** The release of dbt-core whose behaviour macroc matches. */
  public static final String DBT_VERSION = "1.12.8";

  private static final List<String> NAMES =
      List.of(
          "dbt_version",
          "env_var",
          "return",
          "fromjson",
          "tojson",
          "fromyaml",
          "toyaml",
          "set",
          "set_strict",
          "zip",
          "zip_strict",
          "log",
          "print",
          "run_started_at",
          "invocation_id",
          "thread_id",
          "otel_trace_id",
          "otel_span_id",
          "modules",
          "flags",
          "diff_of_two_dicts",
          "local_md5");

  private static final Methods<BaseContext> FUNCTIONS =
      Methods.of(
          BaseContext::call,
          "env_var(var, default=None)",
          "fromjson(string, default=None)",
          "tojson(value, default=None, sort_keys=False)",
          "fromyaml(value, default=None)",
          "toyaml(value, default=None, sort_keys=False)",
          "set(value, default=None)",
          "set_strict(value)",
          "zip(*args, default=None)",
          "zip_strict(*args)",
          "log(msg, info=False)",
          "print(msg)",
          "diff_of_two_dicts(dict_a, dict_b)",
          "local_md5(value)");

  private final Invocation invocation;
  private final RenderOptions rendering;
  private final Instant startedAt;
  private final Supplier<Object> modules;

  BaseContext(Invocation invocation, RenderOptions rendering) {
    this.rendering = rendering;
    this.invocation = invocation;
    this.startedAt = invocation.clock().instant();
    this.modules = Suppliers.memoize(() -> Modules.of(invocation.clock()));
  }

  /** How YAML, docs and the parse phase are rendered. */
  public RenderOptions rendering() {
    return rendering;
  }

  public Instant startedAt() {
    return startedAt;
  }

  @Override
  public @Nullable Object get(String name) {
    return switch (name) {
      case "return" -> Renderer.RETURN;
      case "dbt_version" -> DBT_VERSION;
      case "run_started_at" -> PyDateTime.utc(startedAt);
      case "invocation_id" -> invocation.id();
      case "thread_id" -> "Thread-1 (worker)";
      case "otel_trace_id", "otel_span_id" -> NONE;
      case "modules" -> modules.get();
      case "flags" -> new Flags(invocation::command, invocation.fullRefresh());
      default -> FUNCTIONS.bind(this, name);
    };
  }

  @Override
  public List<String> names() {
    return NAMES;
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "env_var" ->
          invocation
              .environment()
              .read(args.string("var"), args.has("default") ? args.get("default") : null);
      case "fromjson" -> {
        String text = args.string("string");
        yield orDefault(args, () -> Json.loads(text));
      }
      case "tojson" -> Json.dumps(args.get("value"), args.isTrue("sort_keys"), null);
      case "fromyaml" ->
          orDefault(args, () -> Yaml.parse(new SourceFile("", args.string("value"))).value());
      case "toyaml" ->
          orDefault(args, () -> YamlDump.dump(args.get("value"), args.isTrue("sort_keys")));
      case "set" -> orDefault(args, () -> PySet.copyOf(args.get("value")));
      case "set_strict" -> PySet.copyOf(args.get("value"));
      case "zip" -> orDefault(args, () -> zip(args.rest()));
      case "zip_strict" -> zip(args.rest());
      case "log", "print" -> "";
      case "diff_of_two_dicts" -> difference(args.map("dict_a"), args.map("dict_b"));
      case "local_md5" -> Digests.md5(args.string("value").getBytes(UTF_8));
      default -> throw Methods.undeclared(args);
    };
  }

  /** Bad input gives the caller's default. A passed limit or an undefined name still fails. */
  private static Object orDefault(Args args, Supplier<Object> attempt) {
    try {
      return attempt.get();
    } catch (Fault fault) {
      String code = fault.diagnostic().code();
      if (code.contains("limit") || code.equals("undefined")) {
        throw fault;
      }
      return args.get("default");
    }
  }

  private static Object zip(List<Object> iterables) {
    List<Iterator<?>> sources = new ArrayList<>();
    iterables.forEach(iterable -> sources.add(Py.iterate(iterable).iterator()));
    return Generator.of(
        "zip",
        () -> {
          List<Object> row = new ArrayList<>();
          for (Iterator<?> source : sources) {
            if (!source.hasNext()) {
              return null;
            }
            row.add(source.next());
          }
          return row.isEmpty() ? null : Tuple.copyOf(row);
        });
  }

  /**
   * The values listed under each key of {@code left} that {@code right} lacks, whatever the case.
   */
  private static Dict difference(Map<?, ?> left, Map<?, ?> right) {
    Dict known = new Dict();
    right.forEach(
        (key, values) ->
            known.put(fold(key), Py.toList(values).stream().map(BaseContext::fold).toList()));
    Dict missing = new Dict();
    left.forEach(
        (key, values) -> {
          Object others = known.get(fold(key));
          List<Object> rest = Py.toList(values);
          rest.removeIf(value -> others != null && Py.contains(others, fold(value)));
          if (others == null || !rest.isEmpty()) {
            missing.put(key, rest);
          }
        });
    return missing;
  }

  private static String fold(Object value) {
    return Py.str(value).toLowerCase(Locale.ROOT);
  }
}
