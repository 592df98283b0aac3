package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Text;
import dev.macroc.project.Digests;
import dev.macroc.project.Project;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Api;
import dev.macroc.warehouse.Relation;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A node as the dict of {@code model}, {@code graph} and the manifest. A value is worked out when
 * it is read, since most templates read only a few.
 */
public final class NodeDict extends AbstractMap<String, Object> {
  private static final long LARGEST_HASHED_SEED = 1 << 20;

  /** What only the graph knows of a node. */
  public interface Neighbours {
    /** The ids of the nodes that it depends on. */
    List<String> parentIds(Node node);

    /** The ids of the macros that it calls itself. */
    List<String> macroIds(Node node);

    Project project();
  }

  private final Node node;
  private final Declaration declared;
  private final Neighbours neighbours;
  private final boolean omitNone;
  private final UnaryOperator<String> typeAlias;

  private NodeDict(
      Node node, Neighbours neighbours, boolean omitNone, UnaryOperator<String> typeAlias) {
    this.typeAlias = typeAlias;
    this.node = node;
    this.declared = node.declaration();
    this.neighbours = neighbours;
    this.omitNone = omitNone;
  }

  /** With every key, as in {@code graph}. */
  public static NodeDict whole(Node node, Neighbours neighbours) {
    return new NodeDict(node, neighbours, false, UnaryOperator.identity());
  }

  /** As in {@code model}: without the keys whose value is None, and with the dialect's types. */
  public static NodeDict sparse(Node node, Neighbours neighbours) {
    return new NodeDict(
        node, neighbours, true, type -> Api.translateType(node.relation().dialect(), type));
  }

  @Override
  public @Nullable Object get(Object key) {
    Object value = NodeKeys.of(declared).contains(key) ? field((String) key) : null;
    return omitNone && value == NONE ? null : value;
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  /** Templates often test a node's truth, which must not work out every value. */
  @Override
  public boolean isEmpty() {
    return false;
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super Object> action) {
    for (String key : NodeKeys.of(declared)) {
      Object value = field(key);
      if (!omitNone || value != NONE) {
        action.accept(key, value);
      }
    }
  }

  @Override
  public Set<Map.Entry<String, Object>> entrySet() {
    Map<String, Object> all = new LinkedHashMap<>();
    forEach(all::put);
    return all.entrySet();
  }

  /** The keys of the whole dict. */
  public Set<String> keys() {
    return NodeKeys.of(declared);
  }

  /** The value of one of the {@link #keys}. */
  public Object field(String key) {
    Yaml properties = node.properties();
    Declaration.Version version = declared.version();
    return switch (key) {
      case "name" -> node.name();
      case "resource_type" -> node.type().toString();
      case "package_name" -> node.packageName();
      case "path" -> declared.path();
      case "original_file_path" ->
          (node.type() == ResourceType.OPERATION ? "./" : "") + declared.file().originalPath();
      case "unique_id" -> node.id();
      case "fqn" -> declared.fqn();
      case "database" -> Py.orNone(node.relation().database());
      case "schema" -> Py.orNone(node.relation().schema());
      case "alias", "identifier" -> node.alias();
      case "relation_name" -> node.isStored() ? relationName() : NONE;
      case "checksum" -> checksum();
      case "config" -> config();
      case "unrendered_config" -> node.config().explicit();
      case "tags" -> node.tags();
      case "freshness" -> freshness();
      case "external" ->
          filled(
              properties.get(key),
              ConfigDefaults.unset(
                  "location", "file_format", "row_format", "tbl_properties", "partitions"));
      case "meta", "group", "access", "loaded_at_field", "loaded_at_query" ->
          node.config().get(key);
      case "docs" ->
          record(
              node.config().isStandard(key)
                  ? node.config().map(key)
                  : Dict.of("show", true, "node_color", NONE));
      case "contract" -> contract();
      case "description" -> properties.get(key).stringOr("");
      case "columns" -> Columns.byName(properties, this::column);
      case "constraints" -> Columns.constraints(properties, true, this::record);
      case "primary_key" -> Columns.primaryKey(properties);
      case "patch_path" -> patchPath();
      case "created_at" -> neighbours.project().base().startedAt().toEpochMilli() / 1000.0;
      case "raw_code" -> rawCode();
      case "language" -> declared.isPython() ? "python" : "sql";
      case "root_path" -> declared.file().owner().root().toString();
      case "refs" -> references(Reference.Kind.REF);
      case "sources" -> references(Reference.Kind.SOURCE);
      case "metrics" -> references(Reference.Kind.METRIC);
      case "functions" -> references(Reference.Kind.FUNCTION);
      case "depends_on" -> dependsOn();
      case "version" -> version == null ? NONE : version.version();
      case "latest_version" -> version == null ? NONE : version.latest();
      case "doc_blocks" -> List.of();
      case "build_path", "compiled_path" -> NONE;
      case "time_spine" ->
          filled(
              properties.get(key),
              Dict.of("standard_granularity_column", NONE, "custom_granularities", List.of()));
      case "owner" -> filled(properties.get(key), Dict.of("email", NONE, "name", NONE));
      case "type_params",
          "filter",
          "defaults",
          "entities",
          "measures",
          "dimensions",
          "query_params",
          "exports" ->
          throw new Fault(
              "unsupported",
              "macroc does not read the semantic layer, so it lacks '" + key + "' of " + node.id());
      case "arguments" -> properties.get(key).items().stream().map(Yaml::value).toList();
      default -> detail(key);
    };
  }

  /** One of dbt's records as it was written, with defaults for the fields that were left out. */
  private Object filled(Yaml written, Dict defaults) {
    if (!written.isMapping()) {
      return NONE;
    }
    defaults.putAll(written.dict());
    return record(defaults);
  }

  /** A source has every threshold, set or not, unless its freshness is switched off with null. */
  private Object freshness() {
    Object written = node.config().explicit().get("freshness");
    if (node.type() != ResourceType.SOURCE || written == NONE) {
      return Py.orNone(written);
    }
    Dict freshness = ConfigDefaults.unset("warn_after", "error_after", "filter");
    freshness.putAll(node.config().map("freshness"));
    for (String limit : List.of("warn_after", "error_after")) {
      Dict threshold = ConfigDefaults.unset("count", "period");
      if (freshness.get(limit) instanceof Map<?, ?> fields) {
        threshold.putAll(fields);
      }
      freshness.put(limit, threshold);
    }
    return freshness;
  }

  private Object detail(String key) {
    Declaration.Detail detail = declared.detail();
    Object value = null;
    if (detail instanceof Declaration.HookIndex hook) {
      value = (long) hook.index();
    } else if (detail instanceof GenericTest test) {
      value = testField(key, test);
    } else if (detail instanceof Declaration.SourceTable table) {
      value = sourceField(key, node.broken() ? node.properties() : table.source().rendered());
    }
    return value == null ? node.properties().get(key).value() : value;
  }

  private Object testField(String key, GenericTest test) {
    return switch (key) {
      case "column_name" -> Py.orNone(test.column());
      case "file_key_name" -> test.subjectKey();
      case "attached_node" -> Py.orNone(test.subjectId());
      default ->
          record(
              Dict.of(
                  "name",
                  test.name(),
                  "kwargs",
                  test.recordedArguments(),
                  "namespace",
                  Py.orNone(test.namespace())));
    };
  }

  private @Nullable Object sourceField(String key, Yaml source) {
    return switch (key) {
      case "source_name" -> declared.sourceName();
      case "source_description" -> source.get("description").stringOr("");
      case "loader" -> source.get(key).stringOr("");
      case "source_meta" -> Columns.meta(source);
      case "quoting" -> {
        Dict quoting =
            Dict.of("database", NONE, "schema", NONE, "identifier", NONE, "column", NONE);
        Yaml written = source.get(key).overlaid(node.properties().get(key));
        quoting.replaceAll((part, unset) -> written.get(Py.str(part)).value());
        yield quoting;
      }
      default -> null;
    };
  }

  /** A source's name here has the project's quoting, although {@code source()} ignores that. */
  private String relationName() {
    Relation relation = node.relation();
    if (declared.detail() instanceof Declaration.SourceTable table
        && !node.broken()
        && relation.traits().isEmpty()) {
      Yaml own =
          table.source().rendered().get("quoting").overlaid(node.properties().get("quoting"));
      Quoting quoting = Project.quoting(own, neighbours.project().quoting());
      relation =
          Relation.of(
              relation.dialect(),
              relation.database(),
              relation.schema(),
              relation.identifier(),
              quoting);
    }
    return relation.render();
  }

  public Dict config() {
    Dict config = node.config().all();
    if (node.type() == ResourceType.SOURCE) {
      config.put("freshness", freshness());
    }
    if (omitNone) {
      config
          .entrySet()
          .removeIf(entry -> entry.getValue() == NONE && node.config().isStandard(entry.getKey()));
      for (String key :
          List.of(
              "docs",
              "latest_version_pointer",
              "snapshot_meta_column_names",
              "pre-hook",
              "post-hook")) {
        config.computeIfPresent(key, (same, value) -> records(value));
      }
    }
    return config;
  }

  private Object records(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(this::records).toList();
    }
    return value instanceof Map<?, ?> fields ? record(fields) : value;
  }

  /** One of dbt's own nested records, which loses its None fields along with the node. */
  private Dict record(Map<?, ?> fields) {
    Dict record = fields instanceof Dict dict && !omitNone ? dict : new Dict(fields);
    if (omitNone) {
      record.values().removeIf(value -> value == NONE);
    }
    return record;
  }

  private Dict column(Map<?, ?> fields) {
    Dict column = record(fields);
    if (column.get("data_type") instanceof String type
        && Boolean.TRUE.equals(contract().get("alias_types"))) {
      column.put("data_type", typeAlias.apply(type));
    }
    return column;
  }

  private Dict contract() {
    Map<?, ?> contract = node.config().map("contract");
    return record(
        Dict.of(
            "enforced", Boolean.TRUE.equals(contract.get("enforced")),
            "alias_types", !Boolean.FALSE.equals(contract.get("alias_types")),
            "checksum", NONE));
  }

  private Object patchPath() {
    Properties entry = declared.properties();
    boolean patched = node.type() != ResourceType.SOURCE && declared.test() == null;
    return entry != null && patched
        ? entry.file().owner().name() + "://" + entry.file().originalPath()
        : NONE;
  }

  private String rawCode() {
    GenericTest test = declared.test();
    if (test != null) {
      return "{{ " + test.qualifiedMacroName() + "(**_dbt_generic_test_kwargs) }}";
    }
    Code code = declared.code();
    return code == null || node.broken() ? "" : code.span().text();
  }

  private Dict checksum() {
    ProjectFile file = declared.file().content();
    if (declared.test() != null || node.broken()) {
      return Dict.of("name", "none", "checksum", "");
    }
    if (node.type() != ResourceType.SEED) {
      return sha256(rawCode());
    }
    Dict byPath = Dict.of("name", "path", "checksum", declared.file().originalPath());
    try {
      return file.location().toFile().length() > LARGEST_HASHED_SEED
          ? byPath
          : sha256(file.stripped().text());
    } catch (Fault unreadable) {
      // A seed's content matters only to the node that reads it, which reports the fault.
      return byPath;
    }
  }

  /** dbt hashes a text's words, so that a change of white space is no change. */
  private static Dict sha256(String text) {
    return Dict.of(
        "name", "sha256", "checksum", Digests.sha256(Text.singleSpaced(text).getBytes(UTF_8)));
  }

  private List<Object> references(Reference.Kind kind) {
    List<Object> found = new ArrayList<>();
    for (Reference.Use use : node.references()) {
      Reference reference = use.reference();
      if (reference.kind() == kind) {
        found.add(
            kind == Reference.Kind.REF
                ? record(
                    Dict.of(
                        "name",
                        reference.name(),
                        "package",
                        Py.orNone(reference.scope()),
                        "version",
                        Py.orNone(reference.version())))
                : reference.arguments().positional());
      }
    }
    return found;
  }

  private Dict dependsOn() {
    Dict dependsOn = Dict.of("macros", neighbours.macroIds(node));
    if (node.type() != ResourceType.SEED) {
      dependsOn.put("nodes", neighbours.parentIds(node));
    }
    return dependsOn;
  }
}
