package dev.macroc.compile.node;

import dev.macroc.jinja.value.Dict;
import dev.macroc.project.yaml.Yaml;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One use of a generic test in a properties file.
 *
 * @param subject the model, seed, snapshot or source that is tested
 * @param subjectId its unique id, unless it is a source
 * @param subjectKey how dbt files the subject, such as {@code models.orders}
 * @param arguments as written, without {@code model}
 * @param config gives the test's own config, rendered
 * @param tags those of its column and source
 */
public record GenericTest(
    @Nullable String namespace,
    String name,
    Reference subject,
    @Nullable String subjectId,
    String subjectKey,
    @Nullable String column,
    Yaml arguments,
    Supplier<Dict> config,
    List<String> tags)
    implements Declaration.Detail {

  public String macroName() {
    return "test_" + name;
  }

  /** The macro as a template would name it. */
  public String qualifiedMacroName() {
    return namespace == null ? macroName() : namespace + "." + macroName();
  }

  /** The arguments as dbt records them: unrendered, and with {@code model}. */
  public Dict recordedArguments() {
    Dict all = arguments.dict();
    all.put("model", "{{ get_where_subquery(" + subject + ") }}");
    return all;
  }
}
