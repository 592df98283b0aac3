package dev.macroc.jinja.library.regex;

import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;

/** The template of {@code re.sub}: pieces of text, and the numbers of groups among them. */
record Replacement(List<Object> pieces) {
  static Replacement parse(String template, PyPattern pattern) {
    List<Object> pieces = new ArrayList<>();
    for (Cursor in = new Cursor(template); !in.atEnd(); ) {
      ValueLimits.checkElements(pieces.size());
      pieces.add(in.accept("\\") ? escape(in, pattern) : Character.toString(in.next()));
    }
    return new Replacement(pieces);
  }

  private static Object escape(Cursor in, PyPattern pattern) {
    if (in.accept("g<")) {
      String group = in.until('>');
      return pattern.groupNumber(
          Objects.requireNonNullElse(Numbers.parseInteger(group, 10), group));
    }
    MatchResult octal = in.accept(Translator.OCTAL);
    if (octal != null) {
      return Character.toString(in.octal(octal.group()));
    }
    MatchResult number = in.accept(Translator.GROUP_NUMBER);
    if (number != null) {
      return pattern.groupNumber(Long.valueOf(number.group()));
    }
    int c = in.next();
    int meant = in.simpleEscape(c);
    return (meant == c && c != '\\' ? "\\" : "") + Character.toString(meant);
  }

  String expand(PyMatch match) {
    StringBuilder out = new StringBuilder();
    for (Object piece : pieces) {
      out.append(piece instanceof Integer group ? match.group(group, "") : piece);
      ValueLimits.checkText(out.length());
    }
    return out.toString();
  }
}
