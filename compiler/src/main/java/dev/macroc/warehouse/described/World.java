package dev.macroc.warehouse.described;

import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.Description;
import dev.macroc.warehouse.Once;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.Upstream;
import dev.macroc.warehouse.fixture.Fixture;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all sessions on one described warehouse share. */
public final class World implements AutoCloseable {
  /** A node, and whether an earlier run has left its own table. */
  record Viewpoint(String nodeId, boolean rerun) {}

  private record Validated(Viewpoint viewpoint, String sql) {}

  final Dialect dialect;
  final Upstream upstream;
  final Ancestry ancestry;
  final Engine engine;
  final Description description;

  private final boolean empty;
  private final List<CannedAnswer> canned;
  private final Supplier<Directory> directory;
  private final boolean onlyProjectDescribes;
  private final Map<String, Optional<Entry>> ownEntries = new ConcurrentHashMap<>();
  private final Map<Validated, Once<Inference>> inferences = new ConcurrentHashMap<>();
  private final Set<String> trusted = ConcurrentHashMap.newKeySet();

  /** With no {@code description}, nothing exists but a node's own table on a rerun. */
  public World(Dialect dialect, Upstream upstream, @Nullable Description description, Instant now) {
    this.dialect = dialect;
    this.upstream = upstream;
    this.ancestry = new Ancestry(upstream);
    this.engine = new Engine(dialect, now);
    this.empty = description == null;
    this.description = description == null ? Description.NONE : description;
    this.canned =
        this.description.fixtures().stream()
            .filter(Fixture.OfQuery.class::isInstance)
            .map(fixture -> new CannedAnswer(dialect, (Fixture.OfQuery) fixture))
            .toList();
    // A fixture for a relation that the project lacks is an error, even if nothing asks for it.
    Directory checked =
        canned.size() < this.description.fixtures().size() ? new Directory(this) : null;
    this.onlyProjectDescribes = checked == null && this.description.catalog().entries().isEmpty();
    this.directory = new Once<>(() -> checked != null ? checked : new Directory(this));
  }

  public Session open(String nodeId, Scenario scenario) {
    return new Session(
        dialect,
        scenario,
        new NodeDatabase(this, new Viewpoint(nodeId, scenario != Scenario.FIRST_RUN)));
  }

  public List<String> sourcesKnownFromYaml() {
    return trusted.stream().sorted().toList();
  }

  @Override
  public void close() {
    engine.close();
  }

  boolean isEmpty() {
    return empty;
  }

  /** The origin of the answer that a relation does not exist. */
  String absence() {
    return empty ? "the empty warehouse" : "the description, which has no such relation";
  }

  Schema schema(Viewpoint viewpoint) {
    return new Schema(
        dialect,
        engine,
        pattern ->
            empty && !viewpoint.rerun()
                ? List.of()
                : entries(pattern, viewpoint.nodeId())
                    .flatMap(entry -> entry.seenFrom(viewpoint).stream())
                    .toList(),
        List.of(),
        List.of());
  }

  /** Most questions are about a node's own table, and those need no other node's name. */
  private Stream<Entry> entries(TableName pattern, String asker) {
    Optional<Entry> own =
        onlyProjectDescribes ? ownEntries.computeIfAbsent(asker, this::ownEntry) : Optional.empty();
    return own.isPresent() && own.get().name.equals(pattern)
        ? own.stream()
        : directory.get().matching(pattern);
  }

  private Optional<Entry> ownEntry(String nodeId) {
    return upstream
        .built(nodeId)
        .map(
            node -> {
              Entry entry = new Entry(this, TableName.of(node.relation()));
              entry.add(node);
              return entry;
            });
  }

  /** The names of the project's nodes. dbt creates their schemas before it runs any. */
  Stream<TableName> targets(TableName pattern) {
    return empty
        ? Stream.empty()
        : directory.get().matching(pattern).filter(Entry::isBuilt).map(entry -> entry.name);
  }

  Optional<CannedAnswer> canned(String sql) {
    List<String> words = canned.isEmpty() ? List.of() : CannedAnswer.words(dialect, sql);
    return canned.stream().filter(answer -> answer.answers(words)).findFirst();
  }

  Inference infer(Viewpoint viewpoint, String sql, Schema schema) {
    return inferences
        .computeIfAbsent(
            new Validated(viewpoint, sql), key -> new Once<>(() -> Inference.of(sql, schema)))
        .get();
  }

  void noteTrusted(Set<String> sources) {
    trusted.addAll(sources);
  }
}
