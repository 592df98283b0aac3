package dev.macroc.lsp;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.project.PackageFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A place where a file names a macro, a node or a var. It is read off the text, so that it is found
 * in YAML, in hooks, in branches that do not run and in a file that does not parse.
 *
 * @param scope the package, or the source's name
 */
record Mention(
    Kind kind, @Nullable String scope, String name, @Nullable String version, Span span) {
  enum Kind {
    CALL,
    DEFINITION,
    DISPATCH,
    REF,
    SOURCE,
    VAR
  }

  private static final Pattern CALL =
      Pattern.compile(
          "(?U)(?:(?<before>\\||\\b(?:macro|test|is))\\s*+)?(?<![\\w.])"
              + "(?<callee>(?:(?<scope>\\w++)\\.)?(?<name>\\w++))\\s*+\\(");
  private static final Pattern LITERALS =
      Pattern.compile(
          "\\s*(?:\\w+\\s*=\\s*)?['\"](?<first>[^'\"\\n]*)['\"]"
              + "(?:\\s*,\\s*(?:macro_namespace\\s*=\\s*)?['\"](?<second>[^'\"\\n]*)['\"])?"
              + "(?:\\s*,\\s*v(?:ersion)?\\s*=\\s*['\"]?(?<version>[\\w.]+)['\"]?)?");

  /** The mentions in a file, in order. */
  static List<Mention> in(SourceFile file) {
    // In YAML and Python, ref() and source() stand outside any tag.
    boolean bare = file.path().matches(".*\\.(ya?ml|py)");
    List<Mention> mentions = new ArrayList<>();
    for (Span region : bare ? List.of(file.whole()) : Tags.in(file)) {
      Matcher call = CALL.matcher(file.text()).region(region.start(), region.end());
      while (call.find()) {
        read(file, call).ifPresent(mentions::add);
      }
    }
    return mentions;
  }

  /** The mentions of any of some names. A file that cannot be read has none. */
  static List<Mention> of(Collection<String> names, PackageFile file) {
    try {
      SourceFile source = file.content().source();
      return names.stream().anyMatch(source.text()::contains)
          ? in(source).stream().filter(found -> names.contains(found.name())).toList()
          : List.of();
    } catch (Fault unreadable) {
      return List.of();
    }
  }

  /** The names of the macros that a file defines. */
  static Set<String> definedIn(SourceFile file) {
    return in(file).stream()
        .filter(mention -> mention.kind == Kind.DEFINITION)
        .map(Mention::name)
        .collect(Collectors.toSet());
  }

  static Optional<Mention> at(Span cursor) {
    return in(cursor.file()).stream()
        .filter(found -> found.span.start() <= cursor.start() && cursor.end() <= found.span.end())
        .findFirst();
  }

  /** The macro's name as it is written. */
  String dottedName() {
    return scope == null ? name : scope + "." + name;
  }

  private static Optional<Mention> read(SourceFile file, Matcher call) {
    Span callee = file.span(call.start("callee"), call.end("callee"));
    String before = call.group("before");
    String name = call.group("name");
    if (before != null) {
      String defined = before.equals("test") ? "test_" + name : name;
      return Optional.of(new Mention(Kind.DEFINITION, null, defined, null, callee))
          .filter(mention -> before.equals("macro") || before.equals("test"));
    }
    Kind kind =
        switch (callee.text()) {
          case "ref", "builtins.ref", "dbt.ref" -> Kind.REF;
          case "source", "builtins.source", "dbt.source" -> Kind.SOURCE;
          case "var", "var.has_var" -> Kind.VAR;
          case "adapter.dispatch" -> Kind.DISPATCH;
          default -> Kind.CALL;
        };
    if (kind == Kind.CALL) {
      return Optional.of(new Mention(kind, call.group("scope"), name, null, callee));
    }
    Matcher literals = LITERALS.matcher(file.text()).region(call.end(), call.regionEnd());
    return literals.lookingAt()
        ? Optional.of(withArguments(kind, literals, file.span(callee.start(), literals.end())))
        : Optional.empty();
  }

  private static Mention withArguments(Kind kind, Matcher literals, Span span) {
    String first = literals.group("first");
    String second = literals.group("second");
    if (kind == Kind.VAR || kind == Kind.DISPATCH || second == null) {
      return new Mention(
          kind, kind == Kind.VAR ? null : second, first, literals.group("version"), span);
    }
    return new Mention(kind, first, second, literals.group("version"), span);
  }
}
