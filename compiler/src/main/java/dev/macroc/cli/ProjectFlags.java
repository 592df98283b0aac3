package dev.macroc.cli;

import dev.macroc.Macroc;
import dev.macroc.Options;
import dev.macroc.diagnostic.Fault;
import dev.macroc.project.Moments;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which project to read, and as what target. */
final class ProjectFlags {
  @Option(
      names = "--project-dir",
      paramLabel = "DIR",
      description = "The project. Default: the nearest one at or above this folder.")
  @Nullable Path projectDir;

  @Option(
      names = "--profiles-dir",
      paramLabel = "DIR",
      description = "Where profiles.yml is. Default: the project, this folder, ~/.dbt.")
  @Nullable Path profilesDir;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "The profile, in place of the project's.")
  @Nullable String profile;

  @Option(
      names = {"-t", "--target"},
      paramLabel = "NAME",
      description = "The profile's target.")
  @Nullable String target;

  @Option(
      names = "--vars",
      paramLabel = "YAML",
      description = "Values for var(), such as '{days: 7}'.")
  String vars = "";

  @Option(
      names = "--now",
      paramLabel = "TIMESTAMP",
      description = "Fixes the clock, such as 2024-01-31T12:00:00Z.")
  @Nullable String now;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "The most threads to use. Default: one for each core.")
  @Nullable Integer threads;

  Options options(Console console) {
    return options(console, folder());
  }

  Options options(Console console, Path root) {
    return Macroc.project(root)
        .profilesDir(profilesDir)
        .profile(profile)
        .target(target)
        .vars(vars)
        .now(moment())
        .threads(threads)
        .environment(console.environment());
  }

  Path folder() {
    if (projectDir != null) {
      return projectDir;
    }
    for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve("dbt_project.yml"))) {
        return folder;
      }
    }
    return Path.of("");
  }

  @Nullable Instant moment() {
    return now == null
        ? null
        : Moments.parse(now)
            .orElseThrow(
                () ->
                    new Fault(
                        "invalid-option",
                        "--now takes a time such as 2024-01-31T12:00:00Z, not '" + now + "'"));
  }
}
