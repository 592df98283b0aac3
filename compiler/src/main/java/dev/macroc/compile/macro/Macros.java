package dev.macroc.compile.macro;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.macroc.compile.node.Blocked;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Callable;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Packages;
import dev.macroc.project.Project;
import dev.macroc.project.ProjectFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Every macro of a project, by package. Only the outline of each file is read here: a macro's body
 * is parsed when it is first called.
 */
public final class Macros {
  /** The package of dbt's own macros, together with the adapter's. */
  public static final String DBT = "dbt";

  /** A macro and where it comes from. */
  public record Definition(String packageName, String originalPath, Macro macro) {
    public String id() {
      return "macro." + packageName + "." + macro.name();
    }
  }

  private final Project project;
  private final Map<String, Supplier<Map<String, Object>>> packages = new LinkedHashMap<>();
  private final Map<Macro, Definition> definitions = new ConcurrentHashMap<>();
  private final Map<String, Namespace> namespaces = new ConcurrentHashMap<>();
  private final List<Diagnostic> faults = new ArrayList<>();

  public Macros(Project project) {
    this.project = project;
    for (DbtPackage installed : project.packages().all()) {
      Map<String, Object> table = read(installed);
      packages.put(installed.name(), () -> table);
    }
    for (String name : project.packages().builtIn()) {
      packages.put(name, Suppliers.memoize(() -> readBuiltIn(name, Packages.builtInFiles(name))));
    }
    Map<String, Object> dbt = readBuiltIn(DBT, Packages.dbtFiles("core"));
    for (String adapter : Lists.reverse(project.dialect().lineage())) {
      dbt.putAll(readBuiltIn(DBT + "_" + adapter, Packages.dbtFiles(adapter)));
    }
    packages.put(DBT, () -> dbt);
  }

  /** What names mean to the nodes of a package. */
  public Namespace namespace(String packageName) {
    Namespace known = namespaces.get(packageName);
    return known != null
        ? known
        : namespaces.computeIfAbsent(packageName, name -> new Namespace(project, this, name));
  }

  /** Macro files that cannot be read, and names that are defined twice. */
  public List<Diagnostic> faults() {
    return faults;
  }

  public Set<String> packageNames() {
    return packages.keySet();
  }

  /**
   * A package's macros by name, or an empty map if there is no such package. A macro whose file is
   * broken is still here, as something that fails when called, so that nothing else stands in for
   * it.
   */
  public Map<String, Object> of(String packageName) {
    Supplier<Map<String, Object>> table = packages.get(packageName);
    return table == null ? Map.of() : table.get();
  }

  /** Where a value from {@link #of} was defined. */
  public Optional<Definition> definition(@Nullable Object macro) {
    return macro instanceof Macro known
        ? Optional.ofNullable(definitions.get(known))
        : Optional.empty();
  }

  /** The macros that a package defines, in the order of its files. */
  public List<Definition> definitions(String packageName) {
    return of(packageName).values().stream().flatMap(macro -> definition(macro).stream()).toList();
  }

  private Map<String, Object> read(DbtPackage owner) {
    Map<String, Object> table = new LinkedHashMap<>();
    for (PackageFile file : owner.macroFiles()) {
      try {
        for (Macro macro : file.content().macros()) {
          definitions.put(macro, new Definition(owner.name(), file.originalPath(), macro));
          if (table.putIfAbsent(macro.name(), macro) instanceof Macro earlier) {
            table.put(macro.name(), failing(report(duplicate(earlier, macro))));
          }
        }
      } catch (Fault fault) {
        Callable failing = failing(report(fault.diagnostic()));
        namesIn(fault.diagnostic().span()).forEach(name -> table.put(name, failing));
      }
    }
    return table;
  }

  private Map<String, Object> readBuiltIn(String packageName, List<ProjectFile> files) {
    Map<String, Object> table = new LinkedHashMap<>();
    for (ProjectFile file : files) {
      for (Macro macro : file.macros()) {
        definitions.put(macro, new Definition(packageName, file.path(), macro));
        table.put(macro.name(), macro);
      }
    }
    return table;
  }

  private Diagnostic report(Diagnostic fault) {
    faults.add(fault);
    return fault;
  }

  private static Callable failing(Diagnostic cause) {
    return arguments -> {
      throw Blocked.by(cause);
    };
  }

  private static Diagnostic duplicate(Macro first, Macro second) {
    return Diagnostic.error("duplicate-macro", "the macro '" + first.name() + "' is defined twice")
        .at(second.block().nameSpan())
        .note("it is also defined at " + first.block().nameSpan());
  }

  /** The names that a file which cannot be scanned seems to define. */
  private static List<String> namesIn(@Nullable Span fault) {
    return Pattern.compile("\\b(macro|test|materialization)\\s+(\\w+)")
        .matcher(fault == null ? "" : fault.file().text())
        .results()
        .map(
            found ->
                switch (found.group(1)) {
                  case "test" -> "test_" + found.group(2);
                  case "materialization" -> "materialization_" + found.group(2) + "_default";
                  default -> found.group(2);
                })
        .toList();
  }
}
