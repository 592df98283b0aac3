package dev.macroc.warehouse;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Quoting;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A chain of models, each of which asks for the columns of the one before it. */
@Timeout(120)
class LongChainTest {
  private static final int LENGTH = 1000;

  @Test
  void answersTheLastModelFirst() {
    Chain chain = new Chain("select 0 as depth, 'x' as label");
    try (Warehouse warehouse = chain.warehouse()) {
      Session session = warehouse.open(id(LENGTH));
      String query = "select depth from " + relation(LENGTH - 1);

      assertThat(session.columns(relation(LENGTH - 1)))
          .extracting(Column::dtype)
          .containsExactly("INTEGER", "VARCHAR");
      assertThat(
              session.execute(new Rendered(query, SourceMap.unmapped(query.length())), true).rows())
          .containsExactly(List.of(LENGTH - 1L));
    }
  }

  @Test
  void compilesEachModelOnceWhateverTheOrderOfThreads() throws Exception {
    Chain chain = new Chain("select 0 as depth, 'x' as label");
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try (Warehouse warehouse = chain.warehouse()) {
      List<Callable<List<Column>>> questions = new ArrayList<>();
      IntStream.range(0, LENGTH)
          .forEach(i -> questions.add(() -> warehouse.open(id(i + 1)).columns(relation(i))));
      Collections.shuffle(questions, new Random(1));

      for (Future<List<Column>> answer : threads.invokeAll(questions)) {
        assertThat(answer.get()).extracting(Column::name).containsExactly("depth", "label");
      }
      assertThat(chain.compilations).hasValue(LENGTH);
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void blamesTheGapAtTheTop() {
    try (Warehouse warehouse = new Chain("select * from raw.people").warehouse()) {
      Fault fault =
          catchThrowableOfType(
              Fault.class, () -> warehouse.open(id(LENGTH)).columns(relation(LENGTH - 1)));

      assertThat(fault).hasMessage("cannot tell the columns of ref('m999')");
      assertThat(fault.diagnostic().notes().get(0))
          .isEqualTo("ref('m0') reads raw.people, which nothing describes");
      assertThat(fault.diagnostic().notes().get(1)).contains("- input: raw.people\n");
    }
  }

  @Test
  void hidesModelsThatAreNotAncestors() {
    try (Warehouse warehouse = new Chain("select 0 as depth").warehouse()) {
      List<Relation> visible = warehouse.open(id(3)).relations(new TableName("db", "dev", null));

      assertThat(visible).extracting(Relation::identifier).containsExactly("m0", "m1", "m2");
    }
  }

  @Test
  void showsEveryModelToWhatIsNoPartOfTheRun() {
    try (Warehouse warehouse = new Chain("select 0 as depth").warehouse()) {
      assertThat(warehouse.open(id(2 * LENGTH)).relations(new TableName("db", "dev", null)))
          .hasSize(LENGTH + 1);
    }
  }

  private static String id(int index) {
    return "model.shop.m" + index;
  }

  private static Relation relation(int index) {
    return Relation.of(Dialect.DUCKDB, "db", "dev", "m" + index, Quoting.ALL);
  }

  private static final class Chain implements Upstream {
    final AtomicInteger compilations = new AtomicInteger();
    private final String top;

    Chain(String top) {
      this.top = top;
    }

    Warehouse warehouse() {
      return Warehouse.described(
          Dialect.DUCKDB, Scenario.FIRST_RUN, this, Instant.EPOCH, Description.NONE);
    }

    @Override
    public List<Resource> nodes() {
      return IntStream.rangeClosed(0, LENGTH).mapToObj(Chain::model).toList();
    }

    private static Resource model(int i) {
      return new Resource(
          id(i), Kind.MODEL, "ref('m" + i + "')", relation(i), Map.of(), List.of(), null);
    }

    @Override
    public Optional<Resource> built(String id) {
      return Optional.of(model(index(id))).filter(model -> includes(id));
    }

    @Override
    public boolean includes(String id) {
      return index(id) <= LENGTH;
    }

    @Override
    public List<String> parents(String id) {
      return index(id) == 0 ? List.of() : List.of(id(index(id) - 1));
    }

    @Override
    public String compile(String id, Session session) {
      compilations.incrementAndGet();
      if (index(id) == 0) {
        return top;
      }
      Relation parent = relation(index(id) - 1);
      return session.columns(parent).stream()
          .map(column -> column.name().equals("depth") ? "depth + 1 as depth" : column.name())
          .collect(joining(", ", "select ", " from " + parent));
    }

    @Override
    public void run(String id, Session session) {
      throw new AssertionError("a view needs no plan");
    }

    private static int index(String id) {
      return Integer.parseInt(id.substring(id(0).length() - 1));
    }
  }
}
