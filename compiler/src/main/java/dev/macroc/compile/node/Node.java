package dev.macroc.compile.node;

import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Relation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node after dbt's parse phase: its config, its names and what it refers to. Its values are
 * shared between threads, so nothing may change them.
 *
 * @param relation where it is built, or would be if it were
 * @param properties its rendered YAML entry, which is empty if it has none
 * @param broken whether the parse failed, so that its config and names are not to be trusted
 */
public record Node(
    Declaration declaration,
    Config config,
    Relation relation,
    Yaml properties,
    List<String> tags,
    List<Reference.Use> references,
    Messages messages,
    boolean broken) {

  public String id() {
    return declaration.id();
  }

  public String name() {
    return declaration.name();
  }

  public ResourceType type() {
    return declaration.type();
  }

  public String packageName() {
    return declaration.packageName();
  }

  public String alias() {
    return String.valueOf(relation.identifier());
  }

  /** A broken node counts as enabled, since it may be. */
  public boolean isEnabled() {
    return broken || config.get("enabled").equals(true);
  }

  public String materialization() {
    return Py.str(config.get("materialized"));
  }

  public boolean isEphemeral() {
    return config.get("materialized").equals("ephemeral");
  }

  /** Whether it compiles to SQL. */
  public boolean hasSql() {
    return declaration.test() != null || (declaration.code() != null && !declaration.isPython());
  }

  /** Whether a warehouse holds something under its name. */
  public boolean isStored() {
    return switch (type()) {
      case MODEL, SEED, SNAPSHOT -> !isEphemeral();
      case TEST -> Py.isTrue(config.get("store_failures"));
      case SOURCE, FUNCTION -> true;
      default -> false;
    };
  }

  /** This node as dbt lists a test whose subject is disabled. */
  public Node disabled() {
    return new Node(
        declaration, config.disabled(), relation, properties, tags, references, messages, broken);
  }

  /** This node under other names. */
  public Node at(Relation other) {
    return new Node(declaration, config, other, properties, tags, references, messages, broken);
  }

  /** What {@code ref} gives for it. */
  public Relation referenced() {
    return isEphemeral() ? Relation.cte(relation.dialect(), alias()) : relation;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return id().hashCode();
  }

  @Override
  public String toString() {
    return id();
  }
}
