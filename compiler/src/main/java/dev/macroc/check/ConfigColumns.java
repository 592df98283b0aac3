package dev.macroc.check;

import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.validate.Finding;
import dev.macroc.sql.validate.Rule;
import dev.macroc.sql.validate.Shape;
import dev.macroc.sql.validate.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks that a query has the columns which its config names. */
final class ConfigColumns {
  private static final Set<String> MISSING =
      Set.of(Rule.UNKNOWN_COLUMN.code(), Rule.UNLISTED_COLUMN.code());

  private ConfigColumns() {}

  static List<Diagnostic> check(Node node, Shape output, Dialect dialect) {
    List<Diagnostic> found = new ArrayList<>();
    for (String key : keys(node)) {
      for (String expression : node.config().strings(key)) {
        // A key may be any expression, so it is checked as a select list over the query.
        String sql = "select " + expression + "\nfrom model";
        for (Finding finding :
            Validator.validate(sql, dialect, name -> Optional.of(output)).findings()) {
          if (MISSING.contains(finding.diagnostic().code())) {
            String column = sql.substring(finding.start(), finding.end());
            found.add(missing(finding.diagnostic(), key, column, node));
          }
        }
      }
    }
    return found;
  }

  /** A strategy of the project's own may read its config in any way, so its plan must tell. */
  private static List<String> keys(Node node) {
    if (node.type() == ResourceType.SNAPSHOT) {
      return switch (String.valueOf(node.config().string("strategy"))) {
        case "timestamp" -> List.of("unique_key", "updated_at");
        case "check" ->
            node.config().get("check_cols").equals("all")
                ? List.of("unique_key", "updated_at")
                : List.of("unique_key", "check_cols", "updated_at");
        default -> List.of();
      };
    }
    String strategy = node.config().string("incremental_strategy");
    boolean keyed =
        strategy == null || strategy.equals("merge") || strategy.equals("delete+insert");
    return node.materialization().equals("incremental") && keyed
        ? List.of("unique_key")
        : List.of();
  }

  private static Diagnostic missing(Diagnostic cause, String key, String column, Node node) {
    String message = key + " names the column '" + column + "', which the query does not give";
    return new Diagnostic(
        cause.severity(),
        Code.CONFIG_COLUMN.code(),
        message,
        ConfigText.find(node, key, column).orElse(null),
        List.of(),
        null,
        cause.notes());
  }
}
