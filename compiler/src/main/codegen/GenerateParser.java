import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.javacc.parser.JavaCCErrors;
import org.javacc.parser.Main;

/**
 * Joins our productions to those that calcite.edits takes from the Parser.jj in calcite-core's jar,
 * and runs JavaCC on the result. Usage: GenerateParser.java GRAMMAR_FOLDER OUTPUT_FOLDER.
 */
final class GenerateParser {
  private static final List<String> OUR_FILES =
      List.of("header", "statements", "queries", "tables", "expressions", "functions", "types");

  /** JavaCC's versions of these give way to ours. */
  private static final List<String> SUPPORT_CLASSES =
      List.of("Token", "TokenManager", "TokenMgrError", "ParseException");

  private static final String EVERYWHERE = "*";

  private record Edit(String anchor, String replacement) {
    /** Any white space matches any other, and "..." the shortest text that fits. */
    Pattern pattern() {
      return Pattern.compile(
          Arrays.stream(anchor.split(" +"))
              .map(word -> word.equals("...") ? ".*?" : Pattern.quote(word))
              .collect(Collectors.joining("\\s*")),
          Pattern.DOTALL);
    }

    String applyTo(String text) {
      return pattern().matcher(text).replaceAll(Matcher.quoteReplacement(replacement));
    }
  }

  public static void main(String[] arguments) throws Exception {
    Path inputs = Path.of(arguments[0]);
    Path output = Files.createDirectories(Path.of(arguments[1], "dev", "macroc", "sql", "parse"));
    var grammar = new StringBuilder();
    for (String name : OUR_FILES) {
      grammar.append(Files.readString(inputs.resolve(name + ".jj")));
    }
    grammar.append(calciteProductions(readEdits(inputs.resolve("calcite.edits"))));

    Path joined = output.resolve("Grammar.jj");
    Path parser = output.resolve("Grammar.java");
    if (Files.exists(parser) && Files.readString(joined).contentEquals(grammar)) {
      return;
    }
    Files.deleteIfExists(parser);
    Files.writeString(joined, grammar);
    int status = Main.mainProgram(new String[] {"-OUTPUT_DIRECTORY=" + output, joined.toString()});
    if (status != 0 || JavaCCErrors.get_warning_count() > 0) {
      Files.deleteIfExists(parser);
      throw new IllegalStateException("JavaCC found errors or conflicts in " + joined);
    }
    for (String name : SUPPORT_CLASSES) {
      Files.deleteIfExists(output.resolve(name + ".java"));
    }
  }

  private static Map<String, List<Edit>> readEdits(Path file) throws IOException {
    var edits = new LinkedHashMap<String, List<Edit>>();
    List<Edit> current = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      String text = line.isEmpty() ? "" : line.substring(1).strip();
      if (line.startsWith("@")) {
        current = edits.computeIfAbsent(text, name -> new ArrayList<>());
      } else if (line.startsWith("-")) {
        current.add(new Edit(text, ""));
      } else if (line.startsWith("+")) {
        Edit edit = current.remove(current.size() - 1);
        current.add(new Edit(edit.anchor(), edit.replacement() + " " + text));
      }
    }
    return edits;
  }

  private static String calciteProductions(Map<String, List<Edit>> edits) throws IOException {
    String template;
    try (InputStream in = ClassLoader.getSystemResourceAsStream("codegen/templates/Parser.jj")) {
      template = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
    template = template.replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
    List<Edit> everywhere = edits.remove(EVERYWHERE);
    var productions = new StringBuilder();
    for (var entry : edits.entrySet()) {
      String production = production(template, entry.getKey());
      for (Edit edit : entry.getValue()) {
        if (edit.pattern().matcher(production).results().count() != 1) {
          throw new IllegalStateException(
              "Calcite's " + entry.getKey() + " does not hold exactly one: " + edit.anchor());
        }
        production = edit.applyTo(production);
      }
      productions.append('\n').append(production).append('\n');
    }
    String text = productions.toString();
    for (Edit edit : everywhere) {
      text = edit.applyTo(text);
    }
    return text;
  }

  /** A production is its signature and two blocks: declarations, then the expansion. */
  private static String production(String template, String name) {
    Matcher signature = Pattern.compile("(?m)^\\S+ " + name + "\\(").matcher(template);
    if (!signature.find()) {
      throw new IllegalStateException("Calcite has no production " + name);
    }
    int end = endOfBlock(template, endOfBlock(template, signature.end()));
    return template.substring(signature.start(), end);
  }

  private static int endOfBlock(String text, int from) {
    int end = text.indexOf('{', from) + 1;
    for (int depth = 1; depth > 0; end++) {
      depth += text.charAt(end) == '{' ? 1 : text.charAt(end) == '}' ? -1 : 0;
    }
    return end;
  }
}
