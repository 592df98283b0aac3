package dev.macroc.compile.declare;

import com.google.common.base.Suppliers;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Block;
import dev.macroc.jinja.Renderer;
import dev.macroc.jinja.Template;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Text;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A project's {@code docs} blocks. Its Markdown files are scanned when the first one is needed. */
public final class Docs {
  /** One block, and the file that it is in. */
  public record Doc(PackageFile file, Block block) {
    public String id() {
      return "doc." + file.owner().name() + "." + block.name();
    }
  }

  private final Project project;
  private final List<Diagnostic> faults = new ArrayList<>();
  private final Supplier<Map<String, List<Doc>>> byName = Suppliers.memoize(this::scan);

  Docs(Project project) {
    this.project = project;
  }

  public List<Doc> all() {
    return byName.get().values().stream().flatMap(List::stream).toList();
  }

  /** The text of a block. Jinja in it is rendered, though with none of dbt's names. */
  public String text(Doc doc) {
    Span body = doc.block().body();
    String text = body.text();
    if (Template.hasJinja(text)) {
      text =
          new Renderer(project.base(), project.base().rendering())
              .render(Template.parse(body))
              .text();
    }
    return Text.strip(text);
  }

  /** dbt's {@code doc}, for the YAML files of a package. */
  Callable function(String packageName) {
    return arguments -> {
      List<String> names = arguments.bind("doc(*names)").rest().stream().map(Py::str).toList();
      if (names.isEmpty() || names.size() > 2) {
        throw new Fault("invalid-doc", "doc() takes a name, or a package and a name");
      }
      return text(
          find(names.get(names.size() - 1), names.size() == 2 ? names.get(0) : null, packageName));
    };
  }

  private Doc find(String name, @Nullable String wantedPackage, String callingPackage) {
    List<String> nearest = List.of(callingPackage, project.root().name());
    return byName.get().getOrDefault(name, List.of()).stream()
        .filter(doc -> wantedPackage == null || doc.file().owner().name().equals(wantedPackage))
        .max(Comparator.comparing(doc -> nearest.lastIndexOf(doc.file().owner().name())))
        .orElseThrow(() -> unknown(name));
  }

  private Fault unknown(String name) {
    Diagnostic fault =
        Diagnostic.error("unknown-doc", "there is no docs block '" + name + "'")
            .suggest(name, byName.get().keySet());
    for (Diagnostic unread : faults) {
      fault =
          fault.note(
              "it may be in a file that cannot be read: "
                  + unread.span()
                  + ": "
                  + unread.message());
    }
    return fault.fault();
  }

  private Map<String, List<Doc>> scan() {
    Map<String, List<Doc>> docs = new LinkedHashMap<>();
    for (DbtPackage owner : project.packages().all()) {
      for (PackageFile file : owner.docsFiles()) {
        try {
          for (Block block : file.content().blocks("docs")) {
            docs.computeIfAbsent(block.name(), name -> new ArrayList<>()).add(new Doc(file, block));
          }
        } catch (Fault fault) {
          faults.add(fault.diagnostic());
        }
      }
    }
    return docs;
  }
}
