package dev.macroc.project;

import dev.macroc.dialect.Dialect;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which target to compile for. Whatever is null is left to the project and its profile.
 *
 * @param folders where to look for profiles.yml, in order; with none, no profile is read
 */
public record ProfileChoice(
    List<Path> folders,
    @Nullable String profile,
    @Nullable String target,
    @Nullable Dialect dialect,
    @Nullable Integer threads) {

  /** The stand-in target of a dialect, whatever profiles there are. */
  public static ProfileChoice standIn(Dialect dialect) {
    return new ProfileChoice(List.of(), null, null, dialect, null);
  }

  public ProfileChoice withDialect(Dialect chosen) {
    return new ProfileChoice(folders, profile, target, chosen, threads);
  }
}
