package dev.macroc.compile.select;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.Properties;
import dev.macroc.project.Globs;
import java.io.File;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The nodes that a term might match. A selection may name every changed file, and trying each of
 * those terms on each node would take quadratic time.
 */
final class Candidates {
  /** Up to this many terms, trying every node is quicker than indexing them. */
  private static final int FEW_TERMS = 20;

  private static final Splitter AT_DOTS = Splitter.on('.');
  private static final Splitter AT_SLASHES = Splitter.on('/').omitEmptyStrings();

  private final List<Node> nodes;

  /** By each part of their dotted names and of their files' paths. */
  private final SetMultimap<String, Node> byPart = HashMultimap.create();

  /** These also go by names that are no part of theirs, such as {@code orders_v2}. */
  private final Set<Node> versioned = new HashSet<>();

  private int terms;

  Candidates(List<Node> nodes) {
    this.nodes = nodes;
  }

  Collection<Node> of(String method, String value) {
    if (++terms <= FEW_TERMS || Globs.hasWildcard(value)) {
      return nodes;
    }
    return switch (method) {
      case "fqn" -> Sets.union(withLast(AT_DOTS.split(value)), versioned);
      case "path", "file" -> withLast(AT_SLASHES.split(value.replace(File.separatorChar, '/')));
      default -> nodes;
    };
  }

  private Set<Node> withLast(Iterable<String> parts) {
    if (byPart.isEmpty()) {
      nodes.forEach(this::index);
    }
    return byPart.get(Iterables.getLast(parts, ""));
  }

  private void index(Node node) {
    Declaration declared = node.declaration();
    Properties properties = declared.properties();
    Iterables.concat(
            AT_DOTS.split(String.join(".", declared.fqn())),
            AT_SLASHES.split(declared.file().originalPath()),
            AT_SLASHES.split(properties == null ? "" : properties.file().name()),
            List.of(declared.file().stem()))
        .forEach(part -> byPart.put(part, node));
    if (declared.version() != null) {
      versioned.add(node);
    }
  }
}
