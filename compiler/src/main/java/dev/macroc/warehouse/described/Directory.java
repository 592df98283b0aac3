package dev.macroc.warehouse.described;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.Upstream;
import dev.macroc.warehouse.fixture.Catalog;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every relation name that the project, its fixtures or its catalog mentions. */
final class Directory {
  private final World world;
  private final Map<String, List<Entry>> byTable = new LinkedHashMap<>();

  Directory(World world) {
    this.world = world;
    Map<String, Entry> byId = new HashMap<>();
    Map<String, Entry> byReference = new HashMap<>();
    for (Upstream.Resource node : world.upstream.nodes()) {
      if (!"ephemeral".equals(node.config().get("materialized"))) {
        Entry entry = entry(TableName.of(node.relation()));
        entry.add(node);
        byId.put(node.id(), entry);
        byReference.put(node.reference(), entry);
        // The second part of an id is the package, which a ref may name.
        byReference.put(
            node.reference().replace("ref(", "ref('" + node.id().split("\\.", 3)[1] + "', "),
            entry);
      }
    }
    for (Catalog.Entry listed : world.description.catalog().entries()) {
      // A catalog is often production's, where the project's nodes have other schemas.
      if (byId.containsKey(listed.id())) {
        byId.get(listed.id()).add(listed);
      }
      entry(
              new TableName(
                  world.dialect == Dialect.SPARK ? null : listed.database(),
                  listed.schema(),
                  listed.table()))
          .add(listed);
    }
    for (Fixture any : world.description.fixtures()) {
      if (any instanceof Fixture.OfRelation fixture) {
        (fixture.namesNode() ? referenced(fixture, byReference) : entry(parse(fixture)))
            .add(fixture);
      }
    }
  }

  /** The entries that are called {@code pattern} in any letter case. A null part matches any. */
  Stream<Entry> matching(TableName pattern) {
    String table = pattern.table();
    Stream<Entry> candidates =
        table == null
            ? byTable.values().stream().flatMap(List::stream)
            : byTable.getOrDefault(SqlText.lower(table), List.of()).stream();
    return candidates.filter(
        entry -> Schema.matches(pattern, entry.name, String::equalsIgnoreCase));
  }

  private Entry entry(TableName name) {
    List<Entry> alike =
        byTable.computeIfAbsent(
            SqlText.lower(String.valueOf(name.table())), table -> new ArrayList<>());
    boolean exact = Names.relationsDifferByCase(world.dialect);
    for (Entry entry : alike) {
      if ((name.schema() == null) == (entry.name.schema() == null)
          && Schema.matches(name, entry.name, exact ? String::equals : String::equalsIgnoreCase)) {
        return entry;
      }
    }
    Entry entry = new Entry(world, name);
    alike.add(entry);
    return entry;
  }

  private static Entry referenced(Fixture.OfRelation fixture, Map<String, Entry> byReference) {
    Entry entry = byReference.get(fixture.input());
    if (entry == null) {
      throw fixture
          .error("the project has no relation " + fixture.input())
          .suggest(fixture.input(), byReference.keySet())
          .fault();
    }
    return entry;
  }

  private TableName parse(Fixture.OfRelation fixture) {
    List<SqlText> texts = SqlText.split(world.dialect, fixture.input());
    if (texts.size() == 1) {
      SqlText.Name name = texts.get(0).nameAt(0);
      if (name.end() == texts.get(0).tokens().size() && name.parts().size() <= 3) {
        return TableName.of(name.parts());
      }
    }
    throw fixture
        .error("'" + fixture.input() + "' is not the name of a relation")
        .note("write ref('name'), source('name', 'table') or database.schema.table")
        .fault();
  }
}
