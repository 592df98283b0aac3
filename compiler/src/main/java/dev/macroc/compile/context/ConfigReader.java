package dev.macroc.compile.context;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.compile.node.Config;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.project.CopyOnRead;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** {@code config} in the execute phase: it answers questions, and a call of it changes nothing. */
final class ConfigReader implements Callable {
  private static final Methods<ConfigReader> METHODS = methods(ConfigReader::method);

  private final Context context;
  private final Config config;

  ConfigReader(Context context) {
    this.context = context;
    this.config = context.node().config();
  }

  /** The methods that {@code config} has in both phases. */
  static <T> Methods<T> methods(BiFunction<T, Args, Object> body) {
    return Methods.of(
        body,
        "get(name, default=None, validator=None)",
        "require(name, validator=None)",
        "meta_get(name, default=None, validator=None)",
        "meta_require(name, validator=None)",
        "set(name, value)",
        "persist_relation_docs()",
        "persist_column_docs()");
  }

  @Override
  public Object call(Arguments arguments) {
    return "";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return name.equals("model")
        ? CopyOnRead.of(NodeDict.whole(context.node(), context.scope))
        : METHODS.bind(this, name);
  }

  private Object method(Args args) {
    return switch (args.function()) {
      case "get" -> optional(find(args.str("name")), args);
      case "require" -> required(find(args.str("name")), args);
      case "meta_get" -> optional(config.map("meta").get(args.get("name")), args);
      case "meta_require" -> required(config.map("meta").get(args.get("name")), args);
      case "persist_relation_docs" -> persists("relation");
      case "persist_column_docs" -> persists("columns");
      case "set" -> "";
      default -> throw Methods.undeclared(args);
    };
  }

  private @Nullable Object find(String name) {
    return switch (name) {
      case "pre_hook", "post_hook" -> config.find(name.replace('_', '-'));
      case "pre-hook", "post-hook" -> null;
      case "snapshot_table_column_names" ->
          config.isStandard("snapshot_meta_column_names") ? snapshotColumns() : null;
      default -> config.find(name);
    };
  }

  private Dict snapshotColumns() {
    Dict names = new Dict(config.map("snapshot_meta_column_names"));
    names.replaceAll((standard, custom) -> custom == NONE ? standard : custom);
    return names;
  }

  private Object persists(String what) {
    Object setting = config.map("persist_docs").get(what);
    return setting == null ? false : setting;
  }

  private Object optional(@Nullable Object found, Args args) {
    Object value = found == null ? args.get("default") : CopyOnRead.of(found);
    return args.has("default") ? validated(value, args) : value;
  }

  private Object required(@Nullable Object found, Args args) {
    if (found == null) {
      throw new Fault("missing-config", "the config '" + args.str("name") + "' is required");
    }
    return validated(CopyOnRead.of(found), args);
  }

  private Object validated(Object value, Args args) {
    if (args.has("validator")) {
      context.call(args.get("validator"), Arguments.of(value));
    }
    return value;
  }
}
