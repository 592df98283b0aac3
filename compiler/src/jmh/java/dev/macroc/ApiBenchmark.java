package dev.macroc;

import dev.macroc.compile.select.Selection;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The Java API in a warm JVM. All but {@link #openAndList} use a project that is already open. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 3, time = 2)
public class ApiBenchmark {
  @Param("../fixtures/scd2-snapshots")
  public String project;

  private Macroc opened;
  private Selection oneModel;

  @Setup
  public void open() {
    opened = Macroc.project(Path.of(project)).open();
    Result all = compile();
    if (!all.succeeded()) {
      throw new IllegalStateException(project + " does not compile");
    }
    NodeResult last =
        all.nodes().stream()
            .filter(node -> node.type().equals("model"))
            .reduce((earlier, later) -> later)
            .orElseThrow();
    oneModel = Selection.of(last.name());
  }

  @Benchmark
  public Result openAndList() {
    return Macroc.project(Path.of(project)).open().list(Selection.ALL);
  }

  @Benchmark
  public Result compile() {
    return opened.compile(Selection.ALL);
  }

  @Benchmark
  public Result compileOneModel() {
    return opened.compile(oneModel);
  }

  @Benchmark
  public Result compileInline() {
    return opened.compileInline("select {{ dbt.dateadd('day', 1, 'created_at') }}");
  }

  @Benchmark
  public Result plan() {
    return opened.plan(Selection.ALL);
  }

  @Benchmark
  public CheckResult check() {
    return opened.check(Selection.ALL);
  }
}
