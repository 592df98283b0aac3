package dev.macroc.testing.spec;

import dev.macroc.compile.node.Code;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.Settings;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.Scenario;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one entry of {@code macro_tests}, and refuses what it would otherwise have to ignore. */
final class MacroTestReader {
  private static final Pattern NAME = Pattern.compile("\\w[\\w-]*");
  private static final List<String> DIALECTS =
      Arrays.stream(Dialect.values()).map(Dialect::id).toList();
  private static final String[] EXPECT_KEYS =
      Stream.concat(Expectation.KEYS.stream(), DIALECTS.stream()).toArray(String[]::new);

  private MacroTestReader() {}

  static MacroTest read(Yaml entry) {
    entry.allowOnly(
        "name",
        "description",
        "macro",
        "args",
        "render",
        "model",
        "dialects",
        "scenario",
        "overrides",
        "given",
        "validate",
        "expect");
    Yaml name = entry.require("name");
    if (!NAME.matcher(name.string()).matches()) {
      throw name.fault("a test's name may hold only letters, digits, '_' and '-'");
    }
    checkSubject(entry);
    Yaml render = entry.get("render");
    Yaml expect = entry.get("expect").allowOnly(EXPECT_KEYS);
    Yaml overrides = entry.get("overrides").allowOnly("vars", "env_vars", "macros");
    List<Dialect> dialects = dialects(entry.get("dialects"));
    return new MacroTest(
        name.string(),
        name.span(),
        entry.get("macro"),
        entry.get("args"),
        render,
        render.isAbsent() ? null : Code.of(render.span().holding(render.string())),
        entry.get("model"),
        dialects,
        scenario(entry.get("scenario")),
        new MacroTest.Overrides(
            overrides.get("vars"),
            TestSettings.envVars(overrides.get("env_vars")),
            overrides.get("macros")),
        entry.get("given"),
        entry.get("validate").booleanOr(true),
        Expectation.read(expect.without(DIALECTS)),
        byDialect(expect, dialects));
  }

  private static void checkSubject(Yaml entry) {
    if (entry.has("macro") && entry.has("render")) {
      throw entry.get("render").fault("a test takes 'macro' or 'render', not both");
    }
    if (!entry.has("macro") && !entry.has("render") && !entry.has("model")) {
      throw entry.fault("a test needs 'macro', 'render' or 'model'");
    }
    for (String key : List.of("macro", "render", "model")) {
      if (entry.get(key).isList() || entry.get(key).isMapping()) {
        throw entry.get(key).fault("'" + key + "' takes text; put quotes around {{ ... }}");
      }
    }
    Yaml args = entry.get("args");
    if (!args.isAbsent() && !entry.has("macro")) {
      throw args.fault("'args' goes with 'macro'");
    }
    if (!args.isAbsent() && !args.isList() && !args.isMapping()) {
      throw args.fault("'args' takes a list, or names with values");
    }
  }

  private static List<Dialect> dialects(Yaml written) {
    if (written.isList() && written.items().isEmpty()) {
      throw written.fault("'dialects' is empty");
    }
    return Settings.dialects(written);
  }

  private static Scenario scenario(Yaml written) {
    String name = written.stringOr(Scenario.FIRST_RUN.toString());
    List<String> names = Arrays.stream(Scenario.values()).map(Scenario::toString).toList();
    return Arrays.stream(Scenario.values())
        .filter(scenario -> scenario.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Diagnostic.error("invalid-yaml", "'scenario' must be one of " + names)
                    .at(written.span())
                    .suggest(name, names)
                    .fault());
  }

  private static Map<Dialect, Expectation> byDialect(Yaml expect, List<Dialect> dialects) {
    Map<Dialect, Expectation> expectations = new EnumMap<>(Dialect.class);
    for (Dialect dialect : Dialect.values()) {
      Yaml own = expect.entries().get(dialect.id());
      if (own != null && !dialects.isEmpty() && !dialects.contains(dialect)) {
        throw own.fault(dialect + " is not among this test's 'dialects'");
      }
      if (own != null) {
        expectations.put(dialect, Expectation.read(own));
      }
    }
    return expectations;
  }
}
