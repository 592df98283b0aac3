package dev.macroc.compile;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.compile.context.ParseContext;
import dev.macroc.compile.context.Scope;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Config;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Text;
import dev.macroc.project.CopyOnRead;
import dev.macroc.warehouse.Relation;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Names a node's relation by {@code generate_database_name}, {@code generate_schema_name} and
 * {@code generate_alias_name}.
 */
final class Naming {
  private enum Part {
    DATABASE("database"),
    SCHEMA("schema"),
    ALIAS("alias");

    final String key;
    final String macro;

    Part(String key) {
      this.key = key;
      this.macro = "generate_" + key + "_name";
    }
  }

  private final Scope scope;
  private final Map<String, Boolean> builtInAliases = new ConcurrentHashMap<>();

  /** The answers of macros that did not look at their node, which hold for every node. */
  private final Map<List<Object>, Object> sharedAnswers = new ConcurrentHashMap<>();

  Naming(Scope scope) {
    this.scope = scope;
  }

  /** Each macro sees the node with the names that those before it gave. */
  Relation relation(Node unnamed, Messages.Collector messages) {
    Relation relation = unnamed.relation();
    String database = generate(Part.DATABASE, unnamed, messages);
    relation = relation.withPath(database, relation.schema(), relation.identifier());
    String schema = generate(Part.SCHEMA, unnamed.at(relation), messages);
    relation = relation.withPath(database, schema, relation.identifier());
    String alias =
        keepsItsName(unnamed)
            ? Text.strip(unnamed.name())
            : generate(Part.ALIAS, unnamed.at(relation), messages);
    if (unnamed.type() == ResourceType.SNAPSHOT) {
      Config config = unnamed.config();
      database =
          config.get("target_database") == NONE ? database : config.string("target_database");
      schema = config.get("target_schema") == NONE ? schema : config.string("target_schema");
    }
    return relation.withPath(database, schema, alias);
  }

  /** The usual case, which is spared a render for each node. */
  private boolean keepsItsName(Node node) {
    return node.config().get(Part.ALIAS.key) == NONE
        && node.declaration().version() == null
        && builtInAliases.computeIfAbsent(node.packageName(), this::hasBuiltInAliases);
  }

  private boolean hasBuiltInAliases(String packageName) {
    Map.Entry<String, Object> macro =
        scope.macros().namespace(packageName).naming(Part.ALIAS.macro);
    return isBuiltIn(macro.getValue())
        && isBuiltIn(
            scope.macros().namespace(macro.getKey()).dispatch(Part.ALIAS.macro, Macros.DBT));
  }

  private static boolean isBuiltIn(Object macro) {
    return macro instanceof Macro known && known.isBuiltIn();
  }

  private @Nullable String generate(Part part, Node node, Messages.Collector messages) {
    Map.Entry<String, Object> macro =
        scope.macros().namespace(node.packageName()).naming(part.macro);
    Object custom = node.config().get(part.key);
    List<Object> question = List.of(macro.getValue(), custom);
    Object answer = sharedAnswers.get(question);
    if (answer == null) {
      Watched watched = new Watched(node, NodeDict.whole(node, scope));
      ParseContext context = ParseContext.forNaming(scope, macro.getKey(), node, messages);
      answer = context.call(macro.getValue(), Arguments.of(custom, CopyOnRead.of(watched)));
      if (!watched.read && !context.sawNode() && messages.isSilent()) {
        sharedAnswers.put(question, answer);
      }
    }
    return answer == NONE ? null : Text.strip(Py.str(answer));
  }

  /** The {@code node} of a naming macro, which notes whether anything was read from it. */
  private static final class Watched extends AbstractMap<String, Object> {
    private final Node node;
    private final Map<String, Object> dict;
    private boolean read;

    Watched(Node node, Map<String, Object> dict) {
      this.node = node;
      this.dict = dict;
    }

    @Override
    public @Nullable Object get(Object key) {
      read = true;
      Object field = dict.get(key);
      return field == null ? derived(String.valueOf(key)) : field;
    }

    /** dbt passes its own object here, which has more than the fields of {@code model}. */
    private @Nullable Object derived(String name) {
      Declaration.Version version = node.declaration().version();
      return switch (name) {
        case "identifier" -> node.alias();
        case "is_versioned" -> version != null;
        case "is_latest_version" -> version != null && version.isLatest();
        case "is_ephemeral" -> node.isEphemeral();
        case "is_refable" -> node.type().isRefable();
        case "search_name" ->
            node.name() + (version == null ? "" : ".v" + Py.str(version.version()));
        default -> null;
      };
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
      read = true;
      return dict.entrySet();
    }
  }
}
