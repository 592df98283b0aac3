package dev.macroc.check;

import dev.macroc.compile.node.Columns;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.sql.validate.Field;
import dev.macroc.sql.validate.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Compares a model's columns with those of its enforced contract, as dbt does before building. */
final class Contract {
  private static final Set<TypeFamily> NOT_COMPARED =
      Set.of(TypeFamily.ARRAY, TypeFamily.STRUCT, TypeFamily.OTHER);

  private final Node node;
  private final Dialect dialect;
  private final List<Diagnostic> found = new ArrayList<>();

  private Contract(Node node, Dialect dialect) {
    this.node = node;
    this.dialect = dialect;
  }

  static List<Diagnostic> check(Node node, Shape output, Dialect dialect) {
    Contract contract = new Contract(node, dialect);
    boolean enforced = Boolean.TRUE.equals(node.config().map("contract").get("enforced"));
    if (enforced && node.type() == ResourceType.MODEL && !node.isEphemeral()) {
      contract.compare(output);
    }
    return contract.found;
  }

  private void compare(Shape output) {
    Map<String, Field> given = new LinkedHashMap<>();
    output.fields().forEach(field -> given.put(key(field.name()), field));
    Map<String, Field> unpromised = new LinkedHashMap<>(given);
    for (Yaml column : Columns.distinct(node.properties())) {
      Yaml name = column.require("name");
      // BigQuery's contracts list each field of a struct as struct.field.
      String key =
          key(dialect == Dialect.BIGQUERY ? name.string().split("\\.", 2)[0] : name.string());
      unpromised.remove(key);
      Field field = given.get(key);
      if (field == null && output.isComplete()) {
        String message =
            "the contract has the column '" + name.string() + "', but the query does not";
        found.add(mismatch(message).at(name.span()).suggest(key, given.keySet()));
      } else if (field != null && key.equals(key(name.string()))) {
        compareType(field, column.get("data_type"));
      }
    }
    for (Field field : unpromised.values()) {
      String message = "the query has the column '" + field.name() + "', but the contract does not";
      found.add(mismatch(message).at(node.properties().get("name").span()));
    }
  }

  private void compareType(Field field, Yaml promised) {
    if (field.type() != null && !promised.isAbsent()) {
      ColumnType actual = ColumnType.parse(dialect, field.type());
      ColumnType wanted = ColumnType.parse(dialect, promised.string());
      if (differ(actual, wanted)) {
        String message =
            "the contract makes '" + field.name() + "' " + wanted + ", but it is " + actual;
        found.add(mismatch(message).at(promised.span()));
      }
    }
  }

  /** Most adapters compare the driver's type codes, which ignore sizes and join near kin. */
  private boolean differ(ColumnType a, ColumnType b) {
    if (NOT_COMPARED.contains(a.family()) || NOT_COMPARED.contains(b.family())) {
      return false;
    }
    return switch (dialect) {
      case DUCKDB -> !a.name().equals(b.name());
      case POSTGRES ->
          a.family() != b.family() || a.name().equals("bigint") != b.name().equals("bigint");
      default -> a.family() != b.family();
    };
  }

  private static String key(String name) {
    return name.replaceAll("[\"`]", "").toLowerCase(Locale.ROOT);
  }

  private static Diagnostic mismatch(String message) {
    return Diagnostic.error(Code.CONTRACT_MISMATCH.code(), message);
  }
}
