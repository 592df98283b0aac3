package dev.macroc.project;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Target} in profiles.yml, or stands one in. No credential is ever rendered. */
final class Profiles {
  private static final Yaml STAND_IN =
      Yaml.of(
          Dict.of("database", "analytics", "schema", "dev"),
          new SourceFile("profiles.yml", "").whole());

  private final ProfileChoice choice;
  private final String profileName;
  private final YamlRenderer renderer;

  Profiles(ProfileChoice choice, @Nullable String projectProfile, YamlRenderer renderer) {
    String named = choice.profile() == null ? projectProfile : choice.profile();
    this.choice = choice;
    this.profileName = named == null ? "default" : named;
    this.renderer = renderer;
  }

  Target target() {
    try {
      return profile().map(this::chosenFrom).orElseGet(this::standIn);
    } catch (Fault fault) {
      throw withoutExcerpt(fault.diagnostic()).fault();
    }
  }

  private Optional<Yaml> profile() {
    for (Path folder : choice.folders()) {
      Path location = folder.resolve("profiles.yml");
      if (Files.isRegularFile(location)) {
        Yaml profiles = ProjectFile.at(location).yaml();
        if (profiles.has(profileName)) {
          return Optional.of(profiles.get(profileName));
        }
        // The first folder is the project's or the one asked for. A later one may serve other
        // projects.
        if (choice.profile() != null
            || (choice.dialect() == null && folder.equals(choice.folders().get(0)))) {
          throw unknown("profile", profileName, profiles, location.toString());
        }
      }
    }
    return Optional.empty();
  }

  private Target standIn() {
    if (choice.profile() != null) {
      throw new Fault(
          "unknown-profile", "there is no profiles.yml to hold the profile '" + profileName + "'");
    }
    String name = choice.target();
    if (name != null && choice.dialect() == null) {
      throw Diagnostic.error(
              "unknown-target",
              "there is no profile '" + profileName + "' to hold the target '" + name + "'")
          .note("pass --profiles-dir, or --dialect to compile with no profile")
          .fault();
    }
    Dialect dialect = choice.dialect() == null ? Dialect.DUCKDB : choice.dialect();
    return read(name == null ? "dev" : name, dialect, STAND_IN, choice.dialect() == null);
  }

  private Target chosenFrom(Yaml profile) {
    Yaml outputs = profile.require("outputs");
    String name =
        choice.target() == null
            ? renderer.render(profile.get("target")).stringOr("default")
            : choice.target();
    if (!outputs.has(name)) {
      throw unknown("target", name, outputs, "the profile '" + profileName + "'");
    }
    Yaml output = outputs.get(name);
    Dialect wanted = choice.dialect();
    if (wanted == null) {
      return read(name, dialectOf(output), output, false);
    }
    if (typeOf(output).equals(wanted.id())) {
      return read(name, wanted, output, false);
    }
    if (choice.target() == null) {
      for (Map.Entry<Object, Yaml> other : outputs.entries().entrySet()) {
        if (other.getValue().get("type").value().equals(wanted.id())) {
          return read(Py.str(other.getKey()), wanted, other.getValue(), false);
        }
      }
    }
    return read(name, wanted, namesOf(output), false);
  }

  /** Just the database and schema of a target for another warehouse, as far as they are known. */
  private Yaml namesOf(Yaml output) {
    Yaml database = output.get("database").or(output.get("dbname")).or(output.get("project"));
    return STAND_IN
        .with("database", database.or(STAND_IN.get("database")))
        .with("schema", output.get("schema").or(output.get("dataset")).or(STAND_IN.get("schema")));
  }

  private String typeOf(Yaml output) {
    return renderer.render(output.require("type")).string();
  }

  private Dialect dialectOf(Yaml output) {
    String type = typeOf(output);
    return Dialect.named(type)
        .orElseThrow(
            () ->
                Diagnostic.error(
                        "unknown-dialect", "macroc has no dialect for the adapter '" + type + "'")
                    .at(output.get("type").span())
                    .note("pass --dialect with one of " + Arrays.toString(Dialect.values()))
                    .fault());
  }

  private Target read(String name, Dialect dialect, Yaml output, boolean assumed) {
    Map<String, String> aliases = new TreeMap<>(TargetKeys.aliases(dialect));
    Map<String, Object> known = TargetKeys.defaults(dialect);
    Map<String, Diagnostic> unknown = new HashMap<>();
    known.put("type", dialect.id());
    known.put("threads", 1L);
    for (Map.Entry<Object, Yaml> entry : output.entries().entrySet()) {
      String key = aliases.getOrDefault(Py.str(entry.getKey()), Py.str(entry.getKey()));
      if (known.containsKey(key)) {
        try {
          known.put(key, setting(key, entry.getValue()));
        } catch (Fault fault) {
          known.remove(key);
          unknown.put(key, withoutExcerpt(fault.diagnostic()).note("target." + key + " needs it"));
        }
      }
    }
    Map<String, Object> settings = new Target.Settings(known, unknown);
    if (dialect == Dialect.DUCKDB && settings.get("database") == NONE) {
      known.put("database", duckDbDatabase(String.valueOf(settings.get("path"))));
    }
    if (known.get("execution_project") == NONE) {
      known.put("execution_project", known.get("database"));
    }
    if (choice.threads() != null) {
      known.put("threads", (long) choice.threads());
    }
    aliases.forEach(
        (alias, key) ->
            Optional.ofNullable(known.get(key)).ifPresent(value -> known.put(alias, value)));
    known.put("name", name);
    known.put("target_name", name);
    known.put("profile_name", profileName);
    String database = dialect == Dialect.SPARK ? null : required(settings, "database", output);
    return new Target(
        name, dialect, database, required(settings, "schema", output), settings, assumed);
  }

  private Object setting(String key, Yaml written) {
    if (TargetKeys.SENSITIVE.contains(key)) {
      throw new Fault(
          "secret-setting",
          "the profile's '" + key + "' may hold credentials, so templates cannot read it");
    }
    Object value = renderer.render(written).value();
    // What follows the question mark in a MotherDuck path is a token.
    return key.equals("path") ? Py.str(value).replaceFirst("\\?.*", "") : value;
  }

  private static String required(Map<String, Object> settings, String key, Yaml output) {
    Object value = settings.get(key);
    if (value == null || value == NONE) {
      throw output.fault("the target has no '" + key + "'");
    }
    return Py.str(value);
  }

  private static String duckDbDatabase(String path) {
    if (path.equals(":memory:")) {
      return "memory";
    }
    String name =
        path.replaceFirst("^(md|motherduck):|.*[/\\\\]", "").replaceAll("^\\.+|\\..*", "");
    return name.isEmpty() ? "my_db" : name;
  }

  private static Fault unknown(String kind, String name, Yaml choices, String holder) {
    List<String> names = choices.entries().keySet().stream().map(Py::str).toList();
    return Diagnostic.error("unknown-" + kind, holder + " has no " + kind + " '" + name + "'")
        .suggest(name, names)
        .note("it has " + String.join(", ", names))
        .fault();
  }

  /**
   * A line of profiles.yml may hold a password, so a message names the line and does not show it.
   */
  private static Diagnostic withoutExcerpt(Diagnostic fault) {
    Span span = fault.span();
    String message = span == null ? fault.message() : span + ": " + fault.message();
    return new Diagnostic(
        fault.severity(), fault.code(), message, null, List.of(), null, fault.notes());
  }
}
