package dev.macroc.project;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A {@code .dbtignore} file, whose patterns are those of {@code .gitignore}. */
record IgnoreRules(List<Rule> rules) {
  record Rule(Pattern pattern, boolean negated) {}

  static IgnoreRules of(Optional<ProjectFile> file) {
    return new IgnoreRules(
        file.stream()
            .flatMap(found -> found.source().text().lines())
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .map(IgnoreRules::rule)
            .toList());
  }

  boolean match(PackageFile file) {
    boolean ignored = false;
    for (Rule rule : rules) {
      if (rule.pattern().matcher(file.originalPath()).matches()) {
        ignored = !rule.negated();
      }
    }
    return ignored;
  }

  private static Rule rule(String line) {
    boolean negated = line.startsWith("!");
    String glob = line.substring(negated ? 1 : 0);
    boolean folderOnly = glob.endsWith("/");
    glob = folderOnly ? glob.substring(0, glob.length() - 1) : glob;
    String anyParent = glob.contains("/") ? "" : "(?:.*/)?";
    String body = Globs.pathRegex(glob.startsWith("/") ? glob.substring(1) : glob);
    return new Rule(Pattern.compile(anyParent + body + (folderOnly ? "/.*" : "(?:/.*)?")), negated);
  }
}
