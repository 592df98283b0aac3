package dev.macroc.project;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Dict;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The environment variables that templates can read. */
public record Environment(Map<String, String> variables) {
  private static final String SECRET_PREFIX = "DBT_ENV_SECRET";
  private static final String METADATA_PREFIX = "DBT_ENV_CUSTOM_ENV_";

  /** These variables, over those of the project's {@code .env} file. */
  public Environment withDotEnv(Workspace workspace) {
    return workspace
        .find(Path.of(".env"))
        .map(file -> withAssignments(file.source().text()))
        .orElse(this);
  }

  /** What {@code env_var} gives. No secret is ever given: nothing offline needs one. */
  Object read(String name, @Nullable Object fallback) {
    if (name.startsWith(SECRET_PREFIX)) {
      throw new Fault(
          "secret-env-var",
          "'" + name + "' is a secret, and secrets never reach SQL or other output");
    }
    Object value = variables.containsKey(name) ? variables.get(name) : fallback;
    if (value == null) {
      throw Diagnostic.error(
              "missing-env-var", "the environment variable '" + name + "' is not set")
          .note("set it, or give a default: env_var('" + name + "', 'value')")
          .fault();
    }
    return value;
  }

  /** The variables that dbt records as an invocation's metadata. */
  public Dict metadata() {
    Map<String, String> found = new TreeMap<>();
    variables.forEach(
        (name, value) -> {
          if (name.startsWith(METADATA_PREFIX)) {
            found.put(name.substring(METADATA_PREFIX.length()), value);
          }
        });
    return new Dict(found);
  }

  private Environment withAssignments(String dotEnv) {
    Matcher line =
        Pattern.compile(
                "^\\h*(?:export\\h+)?([^=#\\s]+)\\h*=\\h*"
                    + "(?:'((?:\\\\'|[^'])*+)'|\"((?:\\\\.|[^\"])*+)\"|(.*?)(?:\\h+#.*)?\\h*$)",
                Pattern.MULTILINE)
            .matcher(dotEnv.replace("\r\n", "\n"));
    Map<String, String> all = new HashMap<>(variables);
    while (line.find()) {
      if (!variables.containsKey(line.group(1))) {
        all.put(line.group(1), expand(assigned(line), all));
      }
    }
    return new Environment(all);
  }

  private static String assigned(Matcher line) {
    if (line.group(2) != null) {
      return line.group(2).replaceAll("\\\\(['\\\\])", "$1");
    }
    if (line.group(3) == null) {
      return line.group(4);
    }
    return Pattern.compile("\\\\[\\\\'\"bfnrt]")
        .matcher(line.group(3))
        .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
  }

  /**
   * Fills in {@code ${NAME}} and {@code ${NAME:-default}}. A secret is not copied to a plain name.
   */
  private static String expand(String value, Map<String, String> known) {
    return Pattern.compile("\\$\\{(?!" + SECRET_PREFIX + ")([^}:]*)(?::-([^}]*))?}")
        .matcher(value)
        .replaceAll(
            use -> {
              String fallback = use.group(2) == null ? "" : use.group(2);
              return Matcher.quoteReplacement(known.getOrDefault(use.group(1), fallback));
            });
  }

  @Override
  public String toString() {
    return variables.size() + " environment variables";
  }
}
