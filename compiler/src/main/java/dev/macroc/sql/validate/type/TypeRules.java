package dev.macroc.sql.validate.type;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Vocabulary;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What one dialect's functions and operators take and give. Safe to share between threads. */
public final class TypeRules {
  private record Clash(Family left, Family right) {}

  private static final Map<Dialect, TypeRules> LOADED = new ConcurrentHashMap<>();

  private final Vocabulary vocabulary;
  private final Types types;
  private final Map<Use, List<Clash>> clashes = new EnumMap<>(Use.class);
  private final Map<String, List<Signature>> signatures = new ConcurrentHashMap<>();

  private TypeRules(Dialect dialect) {
    vocabulary = Vocabulary.of(dialect);
    types = new Types(dialect);
    for (Use use : Use.values()) {
      List<Clash> pairs = new ArrayList<>();
      for (Family left : Family.values()) {
        for (String right : Vocabulary.words(vocabulary.entry(lower(use), lower(left)))) {
          pairs.add(new Clash(left, Family.named(right)));
          if (use.isSymmetric()) {
            pairs.add(new Clash(Family.named(right), left));
          }
        }
      }
      clashes.put(use, pairs);
    }
  }

  public static TypeRules of(Dialect dialect) {
    return LOADED.computeIfAbsent(dialect, TypeRules::new);
  }

  public Types types() {
    return types;
  }

  /** Whether the warehouse is sure to refuse this use of the two types. */
  public boolean refuses(Use use, Type left, Type right) {
    if (left.calcite() == null || right.calcite() == null) {
      return false;
    }
    for (Clash clash : clashes.getOrDefault(use, List.of())) {
      if (clash.left().contains(left) && clash.right().contains(right)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the warehouse is sure to refuse this call. The name is in lower case. */
  public boolean refuses(String name, List<Type> arguments) {
    List<Signature> all = signatures(name);
    if (all.isEmpty() || !vocabulary.entry("typing", "signatures").equals("closed")) {
      return false;
    }
    // An argument of a type with no rules here may have an overload that is not listed.
    boolean typed = arguments.stream().noneMatch(Family.OTHER::contains);
    return all.stream()
        .noneMatch(one -> typed ? one.mayFit(arguments) : one.takes(arguments.size()));
  }

  /** Whether the arguments of this function must have one type between them. */
  public boolean mixesArguments(String name) {
    List<Signature> all = signatures(name);
    return all.size() == 1 && all.get(0).result().equals("common");
  }

  /** The type of a call: unknown unless every signature that might be chosen gives the same. */
  public Type result(String name, List<Type> arguments) {
    if (arguments.contains(types.nullLiteral()) && !mixesArguments(name)) {
      return Type.UNKNOWN;
    }
    boolean typed = arguments.stream().allMatch(type -> type.settled().calcite() != null);
    Type agreed = null;
    for (Signature signature : signatures(name)) {
      if (typed && signature.fits(arguments)) {
        return result(signature, arguments);
      }
      if (signature.mayFit(arguments)) {
        Type result = result(signature, arguments);
        agreed = agreed == null || agreed.equals(result) ? result : Type.UNKNOWN;
      }
    }
    return agreed == null ? Type.UNKNOWN : agreed;
  }

  private Type result(Signature signature, List<Type> arguments) {
    return switch (signature.result()) {
      case "?" -> Type.UNKNOWN;
      case "$1" -> passed(arguments.get(0));
      case "$2" -> passed(arguments.get(1));
      case "common" -> types.common(arguments);
      case "plus" -> types.arithmetic(false, arguments.get(0), arguments.get(1));
      case "times" -> types.arithmetic(true, arguments.get(0), arguments.get(1));
      case "sum" -> types.total(arguments.get(0));
      default -> types.named(signature.result());
    };
  }

  private Type passed(Type argument) {
    return argument.adapts() ? Type.UNKNOWN : types.resized(argument);
  }

  private List<Signature> signatures(String name) {
    String text = vocabulary.entry("calls", name);
    return signatures.computeIfAbsent(text, Signature::parseAll);
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
