package dev.macroc.compile.node;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.warehouse.Question;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a piece of work has to say: its diagnostics, and the lines that its Jinja logged. */
public record Messages(List<Diagnostic> diagnostics, List<String> logs) {
  public static final Messages SILENT = new Messages(List.of(), List.of());

  public boolean hasErrors() {
    return !diagnostics.isEmpty() && diagnostics.stream().anyMatch(Diagnostic::isError);
  }

  /** Gathers the messages of one node, on one thread. */
  public static final class Collector {
    private final Declaration node;
    private final Set<Diagnostic> diagnostics = new LinkedHashSet<>();
    private final List<String> logs = new ArrayList<>();

    public Collector(Declaration node) {
      this.node = node;
    }

    public void add(Diagnostic diagnostic) {
      boolean unanswerable = diagnostic.code().equals(Question.UNANSWERABLE);
      diagnostics.add(
          (unanswerable ? diagnostic.outsideBuiltIns() : diagnostic)
              .at(node.place())
              .about(node.subject()));
    }

    public void log(String line) {
      logs.add(line);
    }

    /**
     * Does some work for the node, and gives null if it fails. Nothing it throws stops other nodes.
     */
    public <T> @Nullable T attempt(Supplier<T> work) {
      try {
        return work.get();
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
        add(Fault.explain(failure));
        return null;
      }
    }

    public boolean isSilent() {
      return diagnostics.isEmpty() && logs.isEmpty();
    }

    public Messages messages() {
      return isSilent() ? SILENT : new Messages(List.copyOf(diagnostics), List.copyOf(logs));
    }
  }
}
