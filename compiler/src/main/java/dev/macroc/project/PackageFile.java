package dev.macroc.project;

import java.util.List;
import java.util.Locale;

/**
 * A file in one of a package's resource folders.
 *
 * @param folder such as {@code models}
 * @param path below that folder, such as {@code staging/orders.sql}
 */
public record PackageFile(DbtPackage owner, String folder, String path, ProjectFile content) {
  private static final List<String> JINJA_ENDINGS = List.of(".j2", ".jinja", ".jinja2");

  /** The path from the package's root, which dbt calls {@code original_file_path}. */
  public String originalPath() {
    return folder.isEmpty() ? path : folder + "/" + path;
  }

  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The file's name without its endings. */
  public String stem() {
    String name = withoutJinjaEnding(path).substring(path.lastIndexOf('/') + 1);
    return name.substring(0, name.lastIndexOf('.'));
  }

  /** The folders between {@link #folder} and the file. */
  public List<String> subfolders() {
    int end = path.lastIndexOf('/');
    return end < 0 ? List.of() : List.of(path.substring(0, end).split("/", -1));
  }

  /**
   * The ending in lower case, such as {@code sql}. A Jinja ending after it counts only if asked.
   */
  static String extension(String path, boolean allowJinjaEnding) {
    String name = allowJinjaEnding ? withoutJinjaEnding(path) : path;
    return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }

  private static String withoutJinjaEnding(String path) {
    for (String ending : JINJA_ENDINGS) {
      if (path.endsWith(ending)) {
        return path.substring(0, path.length() - ending.length());
      }
    }
    return path;
  }
}
