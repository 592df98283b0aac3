package dev.macroc.compile;

import static dev.macroc.jinja.value.None.NONE;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import dev.macroc.compile.declare.Declarations;
import dev.macroc.compile.node.Blocked;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.Reference;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the node that a reference means. Only the nodes that bear the name get parsed. */
final class Resolver {
  private final Project project;
  private final Declarations declarations;
  private final Function<Declaration, Node> parser;
  private final Map<Key, List<Declaration>> byName;
  private final Map<Reference.Kind, Map<String, List<String>>> namesBySource =
      new ConcurrentHashMap<>();

  private record Key(Reference.Kind kind, @Nullable String source, String name) {
    static Key of(Reference reference) {
      return new Key(
          reference.kind(),
          reference.kind() == Reference.Kind.SOURCE ? reference.scope() : null,
          reference.name());
    }

    // Written out, since a cold JVM takes 10 ms to link a record's own.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && kind == key.kind
          && name.equals(key.name)
          && Objects.equals(source, key.source);
    }

    @Override
    public int hashCode() {
      return name.hashCode() + 31 * Objects.hashCode(source);
    }
  }

  Resolver(Project project, Declarations declarations, Function<Declaration, Node> parser) {
    this.project = project;
    this.declarations = declarations;
    this.parser = parser;
    this.byName = new HashMap<>();
    for (Declaration declared : declarations.nodes()) {
      Key key = keyOf(declared);
      if (key != null) {
        byName.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(declared);
      }
    }
  }

  /** The same index as another's, over nodes that may be parsed anew. */
  Resolver(Resolver earlier, Function<Declaration, Node> parser) {
    this.project = earlier.project;
    this.declarations = earlier.declarations;
    this.parser = parser;
    this.byName = earlier.byName;
  }

  private static @Nullable Key keyOf(Declaration declared) {
    Reference.Kind kind =
        switch (declared.type()) {
          case MODEL, SEED, SNAPSHOT -> Reference.Kind.REF;
          case SOURCE -> Reference.Kind.SOURCE;
          case FUNCTION -> Reference.Kind.FUNCTION;
          case METRIC -> Reference.Kind.METRIC;
          default -> null;
        };
    return kind == null ? null : new Key(kind, declared.sourceName(), declared.name());
  }

  /** The other enabled nodes of a package that a reference could not tell from this one. */
  List<Node> namesakes(Node node) {
    Key key = keyOf(node.declaration());
    List<Declaration> all = key == null ? List.of() : byName.getOrDefault(key, List.of());
    return all.size() < 2
        ? List.of()
        : all.stream()
            .filter(
                other ->
                    !other.equals(node.declaration())
                        && other.packageName().equals(node.packageName()))
            .filter(
                other ->
                    other.version() == null
                        || node.declaration().version() == null
                        || other.id().equals(node.id()))
            .map(parser)
            .filter(Node::isEnabled)
            .toList();
  }

  Node resolve(Node from, Reference reference) {
    String wantedPackage = reference.kind() == Reference.Kind.SOURCE ? null : reference.scope();
    List<Node> enabled = new ArrayList<>(1);
    boolean disabled = false;
    for (Declaration declared : byName.getOrDefault(Key.of(reference), List.of())) {
      if (isVersion(declared, reference.version())
          && (wantedPackage == null || wantedPackage.equals(declared.packageName()))) {
        Node candidate = parser.apply(declared);
        disabled |= !candidate.isEnabled();
        if (candidate.isEnabled()) {
          enabled.add(candidate);
        }
      }
    }
    if (enabled.isEmpty()) {
      throw disabled
          ? new Fault("disabled-" + reference.kind(), reference + " is disabled")
          : unknown(reference);
    }
    Node found = enabled.size() == 1 ? enabled.get(0) : nearest(from, reference, enabled);
    if (found.broken() || !namesakes(found).isEmpty()) {
      throw Blocked.by(found);
    }
    checkAccess(from, found, reference);
    return found;
  }

  private static boolean isVersion(Declaration declared, @Nullable Object wanted) {
    Declaration.Version version = declared.version();
    if (version == null) {
      return wanted == null;
    }
    return wanted == null ? version.isLatest() : Py.str(wanted).equals(Py.str(version.version()));
  }

  private Node nearest(Node from, Reference reference, List<Node> candidates) {
    List<String> order = List.of(project.root().name(), from.packageName());
    boolean ownFirst =
        project.flags().get("require_ref_searches_node_package_before_root").booleanOr(false);
    for (String packageName : ownFirst ? Lists.reverse(order) : order) {
      for (Node candidate : candidates) {
        if (candidate.packageName().equals(packageName)) {
          return candidate;
        }
      }
    }
    List<String> packages = candidates.stream().map(Node::packageName).distinct().toList();
    if (packages.size() > 1 && reference.kind() == Reference.Kind.REF) {
      throw Diagnostic.error(
              "ambiguous-ref",
              reference + " is in several packages: " + String.join(", ", packages))
          .note("name one, as in ref('" + packages.get(0) + "', '" + reference.name() + "')")
          .fault();
    }
    return candidates.get(0);
  }

  private void checkAccess(Node from, Node target, Reference reference) {
    Object access = target.config().get("access");
    boolean restricted =
        !from.packageName().equals(target.packageName())
            && target
                .declaration()
                .file()
                .owner()
                .settings()
                .get("restrict-access")
                .booleanOr(false);
    boolean exempt =
        from.declaration().test() != null
            || from.type() == ResourceType.SQL_OPERATION
            || from.type().isDescriptive();
    if (exempt || target.type() != ResourceType.MODEL) {
      return;
    }
    Object group = target.config().get("group");
    if (access.equals("private")
        && (restricted || group == NONE || !group.equals(from.config().get("group")))) {
      throw new Fault("private-ref", reference + " is private to the group " + Py.repr(group));
    }
    if (access.equals("protected") && restricted) {
      throw new Fault(
          "private-ref",
          reference
              + " is protected, and its package '"
              + target.packageName()
              + "' restricts access");
    }
  }

  private Fault unknown(Reference reference) {
    Key key = Key.of(reference);
    Diagnostic doubt = declarations.doubtAbout(reference.name());
    if (doubt != null) {
      return Blocked.by(doubt);
    }
    Diagnostic fault =
        Diagnostic.error(
            "unknown-" + reference.kind(), "there is nothing for " + reference + " to refer to");
    Map<String, List<String>> kin = namesBySource.computeIfAbsent(key.kind(), this::namesBySource);
    String source = requireNonNullElse(key.source(), "");
    fault =
        kin.containsKey(source)
            ? fault.suggest(key.name(), kin.get(source))
            : fault.suggest(source, kin.keySet());
    Set<String> missing = project.packages().missing().keySet();
    return (missing.isEmpty()
            ? fault
            : fault.note(
                "it may be in a package that is not installed: " + String.join(", ", missing)))
        .fault();
  }

  /** The names of one kind of node. All but a source's tables are under the empty name. */
  private Map<String, List<String>> namesBySource(Reference.Kind kind) {
    return byName.keySet().stream()
        .filter(key -> key.kind() == kind)
        .collect(
            groupingBy(key -> requireNonNullElse(key.source(), ""), mapping(Key::name, toList())));
  }
}
