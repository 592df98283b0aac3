package dev.macroc.compile;

import dev.macroc.diagnostic.Span;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the {@code dbt.ref}, {@code dbt.source} and {@code dbt.config} calls of a Python model. */
final class PythonCalls {
  private static final Pattern TOKEN =
      Pattern.compile(
          "#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'"
              + "|\\bdbt\\.(ref|source|config)\\s*\\(|[()]");

  private PythonCalls() {}

  /**
   * Each call as a Jinja expression. dbt allows only literals there, which Jinja reads as Python
   * does.
   */
  static List<Yaml> in(Span code) {
    List<Yaml> calls = new ArrayList<>();
    String text = code.text();
    StringBuilder call = new StringBuilder();
    int start = 0;
    int copied = 0;
    int depth = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      if (depth == 0 && token.group(1) == null) {
        continue;
      }
      if (depth == 0) {
        start = token.start(1);
        copied = start;
        call.setLength(0);
      }
      call.append(text, copied, token.group().startsWith("#") ? token.start() : token.end());
      copied = token.end();
      depth +=
          token.group(1) != null || token.group().equals("(")
              ? 1
              : token.group().equals(")") ? -1 : 0;
      if (depth == 0) {
        calls.add(
            Yaml.of(
                call.toString(), code.file().span(code.start() + start, code.start() + copied)));
      }
    }
    return calls;
  }
}
