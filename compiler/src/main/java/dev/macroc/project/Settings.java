package dev.macroc.project;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.yaml.Yaml;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A project's optional macroc.yml. Each command reads its own section. */
public record Settings(Yaml yaml) {
  private static final String FILE = "macroc.yml";

  public static Settings read(Workspace workspace) {
    Yaml yaml =
        workspace
            .find(Path.of(FILE))
            .map(ProjectFile::yaml)
            .orElseGet(() -> Yaml.of(NONE, new SourceFile(FILE, "").whole()));
    return new Settings(
        yaml.allowOnly("dialects", "catalog", "fixtures", "trust_source_yaml", "check", "test"));
  }

  public Yaml section(String key) {
    return yaml.get(key);
  }

  /** The dialects that {@code check} and {@code test} cover when none is asked for. */
  public List<Dialect> dialects() {
    return dialects(section("dialects"));
  }

  /** A list of dialects' names, or one name. */
  public static List<Dialect> dialects(Yaml names) {
    return names.strings().stream()
        .map(
            name ->
                Dialect.named(name)
                    .orElseThrow(
                        () ->
                            Diagnostic.error("unknown-dialect", "unknown dialect '" + name + "'")
                                .at(names.span().holding(name))
                                .suggest(
                                    name, Arrays.stream(Dialect.values()).map(Dialect::id).toList())
                                .fault()))
        .toList();
  }
}
