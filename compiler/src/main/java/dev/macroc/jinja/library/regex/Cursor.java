package dev.macroc.jinja.library.regex;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in a pattern or a replacement, with the escapes that the two share. */
final class Cursor {
  private final String text;
  private int position;

  Cursor(String text) {
    this.text = text;
  }

  boolean atEnd() {
    return position == text.length();
  }

  int next() {
    if (atEnd()) {
      throw error("unexpected end");
    }
    int c = text.codePointAt(position);
    position += Character.charCount(c);
    return c;
  }

  boolean sees(String expected) {
    return text.startsWith(expected, position);
  }

  boolean accept(String expected) {
    boolean found = sees(expected);
    position += found ? expected.length() : 0;
    return found;
  }

  /** Takes what the syntax matches here, if it does. */
  @Nullable MatchResult accept(Pattern syntax) {
    Matcher match = syntax.matcher(text).region(position, text.length());
    if (!match.lookingAt()) {
      return null;
    }
    position = match.end();
    return match;
  }

  /** Takes up to a terminator, which it skips. */
  String until(char terminator) {
    int end = text.indexOf(terminator, position);
    if (end < 0) {
      throw error("missing " + terminator);
    }
    String taken = text.substring(position, end);
    position = end + 1;
    return taken;
  }

  /** The character that a backslash and this one stand for. Other letters are reserved. */
  int simpleEscape(int c) {
    int control = "abfnrtv".indexOf(c);
    if (control >= 0) {
      return "\007\b\f\n\r\t\013".charAt(control);
    } else if (c < 0x80 && Character.isLetterOrDigit(c)) {
      throw error("bad escape \\" + (char) c);
    }
    return c;
  }

  int octal(String digits) {
    int code = Integer.parseInt(digits, 8);
    if (code > 0xff) {
      throw error("octal escape value \\" + digits + " is out of range");
    }
    return code;
  }

  Fault error(String problem) {
    return PyError.value(problem + " at position " + position + " of " + Py.repr(text));
  }
}
