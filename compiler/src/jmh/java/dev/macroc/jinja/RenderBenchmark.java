package dev.macroc.jinja;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.tree.Node;
import dev.macroc.diagnostic.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One warm render of a parsed, macro-heavy model. Its twin is tools/jinja2_benchmark.py. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 5, time = 1)
public class RenderBenchmark implements Globals {
  private final Map<String, Object> macros = new HashMap<>();
  private final Jinjava jinjava =
      new Jinjava(JinjavaConfig.newBuilder().withNestedInterpretationEnabled(false).build());
  private Template model;
  private Node stockTree;

  @Setup
  public void parse() throws IOException {
    SourceFile macroFile = read("macros.sql");
    SourceFile modelFile = read("model.sql");
    for (Block block : Block.scan(macroFile, Set.of("macro"))) {
      macros.put(block.name(), Macro.of(block));
    }
    model = Template.parse(modelFile.whole());
    stockTree = jinjava.newInterpreter().parse(macroFile.text() + modelFile.text());
    if (!macroc().text().strip().equals(stockJinjava().strip())) {
      throw new IllegalStateException("the two engines render different text");
    }
  }

  @Benchmark
  public Rendered macroc() {
    return new Renderer(this, RenderOptions.DEFAULT).render(model);
  }

  @Benchmark
  public Rendered macrocWithSourceMap() {
    return new Renderer(this, RenderOptions.DEFAULT.withSourceMap(true)).render(model);
  }

  @Benchmark
  public String stockJinjava() {
    JinjavaInterpreter interpreter = jinjava.newInterpreter();
    try (var current = JinjavaInterpreter.closeablePushCurrent(interpreter).get()) {
      return current.value().render(stockTree);
    }
  }

  @Override
  public Object get(String name) {
    return macros.get(name);
  }

  @Override
  public Iterable<String> names() {
    return macros.keySet();
  }

  private static SourceFile read(String name) throws IOException {
    try (InputStream in = RenderBenchmark.class.getResourceAsStream("/" + name)) {
      return new SourceFile(name, new String(in.readAllBytes(), UTF_8));
    }
  }
}
