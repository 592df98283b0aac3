package dev.macroc.compile;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.compile.node.Config;
import dev.macroc.compile.node.Declaration;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.warehouse.Relation;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A DuckDB source's {@code external_location}, which is read in place of a table. */
final class ExternalLocation {
  private static final Pattern FIELD = Pattern.compile("\\{\\{|}}|\\{(\\w+)}");
  private static final Pattern TEMPLATE_FIELD = Pattern.compile("\\$\\$|\\$\\{?(\\w+)}?");
  private static final Pattern PERCENT_FIELD = Pattern.compile("%%|%\\((\\w+)\\)s");

  private ExternalLocation() {}

  static Relation applied(Relation relation, Declaration source, Config config) {
    Dict fields = new Dict(config.map("meta"));
    fields.putAll(config.explicit());
    Object location = fields.get("external_location");
    if (location == null || location == NONE) {
      return relation;
    }
    fields.putAll(
        Dict.of(
            "name",
            source.name(),
            "identifier",
            Py.orNone(relation.identifier()),
            "schema",
            Py.orNone(relation.schema()),
            "database",
            Py.orNone(relation.database())));
    Pattern syntax =
        switch (Py.str(fields.getOrDefault("formatter", "newstyle"))) {
          case "oldstyle" -> PERCENT_FIELD;
          case "template" -> TEMPLATE_FIELD;
          default -> FIELD;
        };
    String text =
        syntax
            .matcher(Py.str(location))
            .replaceAll(
                field -> Matcher.quoteReplacement(filled(field.group(), field.group(1), fields)));
    return relation.withTrait(
        "external", text.contains("(") || text.startsWith("'") ? text : "'" + text + "'");
  }

  private static String filled(String written, @Nullable String name, Dict fields) {
    Object value = name == null ? written.substring(1) : fields.get(name);
    if (value == null) {
      throw new Fault("invalid-config", "external_location has no value for " + written);
    }
    return Py.str(value);
  }
}
