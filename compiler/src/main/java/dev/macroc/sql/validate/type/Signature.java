package dev.macroc.sql.validate.type;

import dev.macroc.dialect.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One way to call a function or operator.
 *
 * @param required how many of the parameters must be given
 * @param repeats whether the last parameter may be given many times
 * @param result how to find the result's type, in the vocabulary's notation
 */
record Signature(List<Family> parameters, int required, boolean repeats, String result) {

  /** Reads {@code text int? -> text | ...}. */
  static List<Signature> parseAll(String text) {
    return text.isEmpty()
        ? List.of()
        : Arrays.stream(text.split("\\|")).map(Signature::parse).toList();
  }

  private static Signature parse(String text) {
    String[] sides = text.split("->", 2);
    List<Family> parameters = new ArrayList<>();
    int required = 0;
    for (String word : Vocabulary.words(sides[0].replace("...", ""))) {
      parameters.add(Family.named(word.replace("?", "")));
      required += word.endsWith("?") ? 0 : 1;
    }
    return new Signature(parameters, required, sides[0].contains("..."), sides[1].strip());
  }

  boolean takes(int count) {
    return count >= required && (repeats || count <= parameters.size());
  }

  /** Whether the arguments fit as they are, with string literals as text. */
  boolean fits(List<Type> arguments) {
    return matches(arguments, false);
  }

  /** Whether they could fit, for some type of each that is unknown, NULL or a string literal. */
  boolean mayFit(List<Type> arguments) {
    return matches(arguments, true);
  }

  private boolean matches(List<Type> arguments, boolean hopeful) {
    if (!takes(arguments.size())) {
      return false;
    }
    for (int i = 0; i < arguments.size(); i++) {
      Family parameter = parameters.get(Math.min(i, parameters.size() - 1));
      Type argument = arguments.get(i);
      boolean open = argument.calcite() == null || (argument.adapts() && parameter != Family.OTHER);
      if (!(hopeful && open) && !parameter.contains(hopeful ? argument : argument.settled())) {
        return false;
      }
    }
    return true;
  }
}
