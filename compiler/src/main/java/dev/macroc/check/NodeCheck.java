package dev.macroc.check;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.Rendered;
import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Finding;
import dev.macroc.sql.validate.Rule;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.Validator;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The check of one node: its query, its other branch, its config, and then its run. */
final class NodeCheck {
  /** The faults that show a limit of macroc or of the warehouse's description, not of the node. */
  private static final Set<String> OBSTACLES =
      Set.of("unanswerable", "unsupported", "limit", "batch-limit");

  private final Compilation compilation;
  private final Compiled compiled;
  private final Node node;
  private final Dialect dialect;

  /** By what they say and where, since a query comes back in each branch and statement. */
  private final Map<List<Object>, Diagnostic> found = new LinkedHashMap<>();

  private @Nullable Coverage inputs;
  private boolean planned;
  private @Nullable String obstacle;

  NodeCheck(Compilation compilation, Compiled compiled) {
    this.compilation = compilation;
    this.compiled = compiled;
    this.node = compiled.node();
    this.dialect = compiled.session().dialect();
  }

  List<Diagnostic> findings() {
    Rendered sql = compiled.sql();
    if (sql == null || node.type() == ResourceType.FUNCTION) {
      return List.of();
    }
    boolean custom = hasCustomMaterialization();
    Analysis analysis = compiled.session().analyze(sql.text());
    boolean parsed = analysis.findings().stream().noneMatch(NodeCheck::isSyntax);
    inputs = parsed ? analysis.inputs() : null;
    // A project's own materialization may want something other than a query, so its run decides.
    if (parsed || !custom) {
      checkQuery(sql, analysis, !custom);
    }
    if (isIncremental()) {
      checkOtherBranch(sql);
    }
    for (Scenario scenario : runsWorthChecking(sql, custom)) {
      if (isSound()) {
        checkRun(scenario);
      }
    }
    return List.copyOf(found.values());
  }

  /**
   * dbt's own first run of a model only wraps its query, so there is nothing more to find in it.
   */
  private List<Scenario> runsWorthChecking(Rendered sql, boolean custom) {
    if (!isBuilt()) {
      return List.of();
    }
    Scenario asked = compiled.session().scenario();
    boolean snapshot = node.type() == ResourceType.SNAPSHOT;
    // A semicolon is a fault only where the materialization puts brackets around the query.
    boolean unusual = !node.config().hooks().isEmpty() || sql.text().stripTrailing().endsWith(";");
    if (custom || snapshot || (isIncremental() && unusual)) {
      return List.of(asked, otherScenario());
    }
    return isIncremental() ? List.of(Scenario.INCREMENTAL) : unusual ? List.of(asked) : List.of();
  }

  private void checkQuery(Rendered sql, Analysis analysis, boolean storedAsItIs) {
    Origins origins = new Origins(sql);
    List<Finding> findings = new ArrayList<>(analysis.findings());
    if (isBuilt() && storedAsItIs) {
      findings.addAll(analysis.ifStored());
    }
    findings.stream()
        .filter(finding -> !isVariable(text(sql, finding)))
        .map(origins::place)
        .filter(finding -> !isParentsFault(finding))
        .forEach(this::add);
    ConfigColumns.check(node, analysis.output(), dialect).forEach(this::add);
    Contract.check(node, analysis.output(), dialect).forEach(this::add);
  }

  /** The query runs in one script with its {@code sql_header}, which may declare variables. */
  private boolean isVariable(String name) {
    String header = node.config().string("sql_header");
    return header != null
        && Validator.declaredVariables(header).stream().anyMatch(name::equalsIgnoreCase);
  }

  private void checkOtherBranch(Rendered first) {
    Compiled other = compilation.compile(node, open(otherScenario()));
    Rendered sql = other.sql();
    int before = found.size();
    if (sql == null) {
      failed(other);
    } else {
      Analysis analysis = other.session().analyze(sql.text());
      if (!sql.text().equals(first.text()) || !analysis.findings().isEmpty()) {
        checkQuery(sql, analysis, true);
      }
    }
    noteScenario(before, otherScenario());
  }

  private void checkRun(Scenario scenario) {
    Compiled run = compilation.run(node, open(scenario));
    int before = found.size();
    Set<String> said = Set.copyOf(found.values().stream().map(Diagnostic::message).toList());
    for (Session.Statement statement : run.session().statements()) {
      Origins origins = new Origins(statement.sql());
      Validator.validate(statement.sql().text(), dialect, statement.tables()).findings().stream()
          .filter(finding -> !said.contains(finding.diagnostic().message()))
          .map(finding -> inConfig(origins.place(finding), text(statement.sql(), finding)))
          .filter(finding -> !isParentsFault(finding))
          .forEach(this::add);
    }
    // What goes wrong after a faulty statement is most likely its consequence.
    if (run.failed() && isSound()) {
      failed(run);
    }
    planned |= !run.failed();
    noteScenario(before, scenario);
  }

  /** A hook or a predicate reaches a statement as a plain value, with no source map. */
  private Diagnostic inConfig(Diagnostic finding, String faulty) {
    return finding.span() == null
        ? finding.at(ConfigText.find(node, faulty).orElse(null))
        : finding;
  }

  private static String text(Rendered sql, Finding finding) {
    return sql.text().substring(finding.start(), Math.min(finding.end(), sql.text().length()));
  }

  private void failed(Compiled attempt) {
    for (Diagnostic fault : attempt.messages().diagnostics()) {
      if (OBSTACLES.contains(fault.code())) {
        obstacle = fault.message();
      } else if (fault.isError()) {
        add(fault);
      }
    }
  }

  private void noteScenario(int firstNew, Scenario scenario) {
    if (scenario != compiled.session().scenario()) {
      found.entrySet().stream()
          .skip(firstNew)
          .forEach(entry -> entry.setValue(entry.getValue().note("with --scenario " + scenario)));
    }
  }

  private void add(Diagnostic finding) {
    found.putIfAbsent(
        List.of(finding.message(), String.valueOf(finding.span()), finding.stack()), finding);
  }

  /** An ephemeral model's SQL is a part of each child's, but its faults are reported once. */
  private boolean isParentsFault(Diagnostic finding) {
    Span place =
        finding.stack().isEmpty()
            ? finding.span()
            : finding.stack().get(finding.stack().size() - 1).callSite();
    if (place == null || place.file().path().equals(node.declaration().subject().path())) {
      return false;
    }
    return compilation.graph().whole().nodes().stream()
        .filter(other -> other.isEphemeral() && isWrittenIn(other, place))
        .map(compilation::compile)
        .anyMatch(
            parent ->
                parent.sql() != null
                    && !parent.session().analyze(parent.sql().text()).findings().isEmpty());
  }

  private static boolean isWrittenIn(Node node, Span place) {
    return node.declaration().subject().path().equals(place.file().path());
  }

  boolean hasCustomMaterialization() {
    if (!isBuilt()) {
      return false;
    }
    try {
      return compilation
                  .graph()
                  .macros()
                  .namespace(node.packageName())
                  .materialization(node.materialization())
              instanceof Macro macro
          && !macro.isBuiltIn();
    } catch (Fault unknown) {
      return true; // Its run reports that.
    }
  }

  private Session open(Scenario scenario) {
    return compilation.warehouse().open(node.id(), scenario);
  }

  private Scenario otherScenario() {
    boolean incremental = compiled.session().scenario() == Scenario.INCREMENTAL;
    return incremental ? Scenario.FIRST_RUN : Scenario.INCREMENTAL;
  }

  private boolean isBuilt() {
    return node.type().isRefable() && !node.isEphemeral();
  }

  private boolean isIncremental() {
    return node.type() == ResourceType.MODEL && node.materialization().equals("incremental");
  }

  private boolean isSound() {
    return obstacle == null && found.values().stream().noneMatch(Diagnostic::isError);
  }

  private static boolean isSyntax(Finding finding) {
    return finding.diagnostic().code().equals(Rule.SYNTAX.code());
  }

  @Nullable Coverage inputs() {
    return inputs;
  }

  boolean planned() {
    return planned;
  }

  @Nullable String obstacle() {
    return obstacle;
  }
}
