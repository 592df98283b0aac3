package dev.macroc.project;

import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Shell wildcards, as selectors and ignore files have them. */
public final class Globs {
  private Globs() {}

  public static boolean hasWildcard(String glob) {
    return glob.chars().anyMatch(c -> c == '*' || c == '?' || c == '[');
  }

  /** A test of names, where a star matches anything. */
  public static Predicate<String> matcher(String glob) {
    return hasWildcard(glob) ? Pattern.compile(regex(glob, ".")).asMatchPredicate() : glob::equals;
  }

  /** A pattern for paths, where only a double star crosses a slash. */
  public static String pathRegex(String glob) {
    return regex(glob, "[^/]");
  }

  private static String regex(String glob, String anyCharacter) {
    StringBuilder regex = new StringBuilder();
    for (int i = 0; i < glob.length(); i++) {
      char c = glob.charAt(i);
      int close = c == '[' ? glob.indexOf(']', i + 2) : -1;
      if (glob.startsWith("**", i)) {
        boolean folders = glob.startsWith("**/", i);
        regex.append(folders ? "(?:.*/)?" : ".*");
        i += folders ? 2 : 1;
      } else if (c == '*' || c == '?') {
        regex.append(anyCharacter).append(c == '*' ? "*" : "");
      } else if (close > 0) {
        regex.append(characterSet(glob.substring(i + 1, close)));
        i = close;
      } else {
        regex.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "").append(c);
      }
    }
    return regex.toString();
  }

  private static String characterSet(String members) {
    String escaped = members.replaceAll("[\\\\\\[\\]&^]", "\\\\$0").replaceFirst("^!", "^");
    try {
      return Pattern.compile("[" + escaped + "]").pattern();
    } catch (PatternSyntaxException backwardRange) {
      return "(?!)";
    }
  }
}
