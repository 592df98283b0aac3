package dev.macroc.project;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The version constraints of packages.yml, such as {@code [">=0.8.0", "<0.9.0"]}. */
final class VersionPin {
  private static final Pattern CONSTRAINT =
      Pattern.compile("([<>]?)(=?)\\s*v?(\\d{1,9})\\.([\\d.]+)");

  private VersionPin() {}

  /** Whether some release of a major version meets the constraints. A branch name meets all. */
  static boolean admitsMajor(List<String> constraints, int major) {
    for (String text : constraints) {
      Matcher constraint = CONSTRAINT.matcher(text);
      while (constraint.find()) {
        if (!admits(constraint, major)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean admits(Matcher constraint, int major) {
    int bound = Integer.parseInt(constraint.group(3));
    boolean belowFirstRelease =
        constraint.group(2).isEmpty() && constraint.group(4).matches("[0.]+");
    return switch (constraint.group(1)) {
      case ">" -> bound <= major;
      case "<" -> bound > major || (bound == major && !belowFirstRelease);
      default -> bound == major;
    };
  }
}
