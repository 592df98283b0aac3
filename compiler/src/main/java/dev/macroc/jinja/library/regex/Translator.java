package dev.macroc.jinja.library.regex;

import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a Python pattern in Java's syntax. Wherever the two differ in meaning, as for anchors,
 * classes and braces, Python's is spelt out. Groups keep their numbers, and lose their names.
 */
final class Translator {
  /** After a backslash: these digits are a character's code, and any others a group's number. */
  static final Pattern OCTAL = Pattern.compile("0[0-7]{0,2}|[0-7]{3}");

  static final Pattern GROUP_NUMBER = Pattern.compile("[1-9]\\d?");

  private static final Pattern OCTAL_IN_CLASS = Pattern.compile("[0-7]{1,3}");
  private static final Pattern HEX =
      Pattern.compile("x\\p{XDigit}{2}|u\\p{XDigit}{4}|U00(?:0\\p{XDigit}|10)\\p{XDigit}{4}");
  private static final Pattern QUANTIFIER =
      Pattern.compile("(?:[*+?]|\\{(?:\\d+|\\d*,\\d*)})[?+]?");
  private static final Pattern GROUP_KIND = Pattern.compile("\\?(?:[:=!>]|<[=!])");
  private static final Pattern GLOBAL_FLAGS = Pattern.compile("\\(\\?([aimsux]+)\\)");
  private static final Pattern SCOPED_FLAGS = Pattern.compile("\\?([aimsux]*)(?:-([imsx]+))?:");
  private static final Pattern GROUP_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{Nd}_]*");
  private static final Pattern CLASS_ESCAPE = Pattern.compile("\\\\([dDsSwW])");
  private static final Pattern COMMENT = Pattern.compile("\\(\\?#[^)]*\\)");
  private static final Pattern LAYOUT = Pattern.compile("\\s+|#[^\\n]*");

  /** Matches nothing but consults the text, so that {@link Metered} counts empty work as well. */
  private static final String TICK = "(?=)";

  /** Java undoes the captures inside a repeated group only if the group holds a choice. */
  private static final String CHOICE = "(?:|(?!))";

  /** Java steps over whole code points only if the pattern holds a wide one, even unused. */
  private static final String BY_CODE_POINT = Character.toString(0x10000) + "{0}";

  /**
   * @param names the number of each named group
   * @param closingOrder the groups' numbers in the order in which they end
   * @param negated the groups inside a negative look-around, where Java leaves stale captures
   */
  record Translation(
      String java, int flags, Dict names, List<Integer> closingOrder, Set<Integer> negated) {}

  private final Cursor in;
  private final StringBuilder out = new StringBuilder();
  private final Dict names = new Dict();
  private final List<Integer> closed = new ArrayList<>();
  private final Set<Integer> negated = new HashSet<>();
  private int groups;
  private int flags;

  private Translator(String pattern, int flags) {
    this.in = new Cursor(pattern);
    this.flags = flags;
  }

  static Translation translate(String pattern, int flags) {
    return new Translator(pattern, flags).translate();
  }

  private Translation translate() {
    skipIgnored();
    for (MatchResult global; (global = in.accept(GLOBAL_FLAGS)) != null; skipIgnored()) {
      flags |= bits(global.group(1));
    }
    if (Flag.LOCALE.isIn(flags) || (Flag.ASCII.isIn(flags) && Flag.UNICODE.isIn(flags))) {
      throw in.error("these flags cannot be used together on a string");
    }
    out.append("(?").append(caseFlags()).append(':');
    alternatives(0);
    if (!in.atEnd()) {
      throw in.error("unbalanced parenthesis");
    }
    int all = Flag.ASCII.isIn(flags) ? flags : flags | Flag.UNICODE.bit;
    return new Translation(
        out.append(')').append(BY_CODE_POINT).toString(), all, names, closed, negated);
  }

  private void alternatives(int depth) {
    ValueLimits.checkDepth(depth);
    boolean repeatable = false;
    for (skipIgnored(); !in.atEnd() && !in.sees(")"); skipIgnored()) {
      MatchResult quantifier = in.accept(QUANTIFIER);
      if (quantifier == null) {
        repeatable = !boundary();
        if (repeatable) {
          atom(depth);
        }
      } else if (repeatable) {
        out.append(quantifier.group().replace("{,", "{0,"));
        repeatable = false;
      } else {
        throw in.error("nothing to repeat");
      }
    }
  }

  private void skipIgnored() {
    boolean skipped = true;
    while (skipped) {
      skipped =
          in.accept(COMMENT) != null || (Flag.VERBOSE.isIn(flags) && in.accept(LAYOUT) != null);
    }
  }

  /** Takes an anchor or a bar, if there is one here. */
  private boolean boundary() {
    boolean lines = Flag.MULTILINE.isIn(flags);
    if (in.accept("|")) {
      out.append('|');
    } else if (in.accept("^")) {
      out.append(lines ? "(?<![^\\n])" : "\\A");
    } else if (in.accept("$")) {
      out.append(lines ? "(?![^\\n])" : "(?=\\n?\\z)");
    } else if (in.accept("\\A")) {
      out.append("\\A");
    } else if (in.accept("\\Z")) {
      out.append("\\z");
    } else if (in.accept("\\b")) {
      out.append("(?:(?<=W)(?!W)|(?<!W)(?=W))".replace("W", characterClass('w')));
    } else if (in.accept("\\B")) {
      out.append("(?!\\A\\z)(?:(?<=W)(?=W)|(?<!W)(?!W))".replace("W", characterClass('w')));
    } else {
      return false;
    }
    return true;
  }

  private void atom(int depth) {
    MatchResult named = in.accept(CLASS_ESCAPE);
    if (named != null) {
      out.append(characterClass(named.group(1).charAt(0)));
    } else if (in.accept("(?P=")) {
      reference(names.get(in.until(')')) instanceof Long number ? number.intValue() : 0);
    } else if (in.accept("(")) {
      group(depth);
    } else if (in.accept("[")) {
      set();
    } else if (in.accept(".")) {
      out.append(Flag.DOTALL.isIn(flags) ? "[\\s\\S]" : "[^\\n]");
    } else if (in.accept("\\")) {
      MatchResult octal = in.accept(OCTAL);
      MatchResult number = octal == null ? in.accept(GROUP_NUMBER) : null;
      if (number == null) {
        literal(octal == null ? escaped() : in.octal(octal.group()));
      } else {
        reference(Integer.parseInt(number.group()));
      }
    } else {
      literal(in.next());
    }
  }

  private void group(int depth) {
    int outerFlags = flags;
    int closedBefore = closed.size();
    int number = 0;
    MatchResult kind = in.accept(GROUP_KIND);
    MatchResult scoped = kind == null ? in.accept(SCOPED_FLAGS) : null;
    out.append('(');
    if (kind != null) {
      out.append(kind.group());
    } else if (scoped != null) {
      flags = (flags | bits(scoped.group(1))) & ~bits(scoped.group(2));
      out.append('?').append(caseFlags()).append(':');
    } else {
      number = ++groups;
      nameGroup(number);
    }
    out.append(TICK);
    alternatives(depth + 1);
    if (!in.accept(")")) {
      throw in.error("missing ), unterminated subpattern");
    }
    out.append(closed.size() > closedBefore ? CHOICE : "").append(')');
    flags = outerFlags;
    if (number > 0) {
      closed.add(number);
    } else if (kind != null && kind.group().endsWith("!")) {
      negated.addAll(closed.subList(closedBefore, closed.size()));
    }
  }

  private void nameGroup(long number) {
    if (in.accept("?P<")) {
      String name = in.until('>');
      if (!GROUP_NAME.matcher(name).matches() || names.put(name, number) != null) {
        throw in.error("bad or repeated group name " + Py.repr(name));
      }
    } else if (in.sees("?(")) {
      throw PyError.unsupported("a conditional group in a regular expression");
    } else if (in.sees("?")) {
      throw in.error("unknown extension, or flags that are not at the start,");
    }
  }

  private void reference(int number) {
    if (!closed.contains(number)) {
      throw in.error("invalid group reference");
    }
    out.append("(?:" + TICK + "\\").append(number).append(')');
  }

  private void set() {
    out.append(in.accept("^") ? "[^" : "[");
    do {
      MatchResult named = in.accept(CLASS_ESCAPE);
      if (named == null) {
        literal(member());
      } else {
        out.append(characterClass(named.group(1).charAt(0)));
      }
      if (!in.sees("-]") && in.accept("-")) {
        if (named != null) {
          throw in.error("bad character range");
        }
        out.append('-');
        literal(member());
      }
    } while (!in.accept("]"));
    out.append(']');
  }

  private int member() {
    if (!in.accept("\\")) {
      return in.next();
    }
    MatchResult octal = in.accept(OCTAL_IN_CLASS);
    return octal == null ? escaped() : in.octal(octal.group());
  }

  private int escaped() {
    MatchResult hex = in.accept(HEX);
    if (hex != null) {
      return Integer.parseInt(hex.group().substring(1), 16);
    } else if (!in.accept("N{")) {
      return in.simpleEscape(in.next());
    }
    try {
      return Character.codePointOf(in.until('}'));
    } catch (IllegalArgumentException e) {
      throw in.error("undefined character name");
    }
  }

  private void literal(int c) {
    out.append("\\x{").append(Integer.toHexString(c)).append('}');
  }

  private String characterClass(char letter) {
    boolean ascii = Flag.ASCII.isIn(flags);
    String members =
        switch (Character.toLowerCase(letter)) {
          case 'd' -> ascii ? "\\d" : "\\p{Nd}";
          case 'w' -> ascii ? "\\w" : "\\p{L}\\p{N}_";
          default -> ascii ? "\\s" : "\\s\\x1c-\\x1f\\x85\\p{Z}";
        };
    return (Character.isUpperCase(letter) ? "[^" : "[") + members + "]";
  }

  private String caseFlags() {
    return !Flag.IGNORECASE.isIn(flags) ? "-i" : Flag.ASCII.isIn(flags) ? "i-u" : "iu";
  }

  private static int bits(@Nullable String letters) {
    int bits = 0;
    for (Flag flag : Flag.values()) {
      bits |= letters != null && letters.indexOf(flag.letter) >= 0 ? flag.bit : 0;
    }
    return bits;
  }
}
