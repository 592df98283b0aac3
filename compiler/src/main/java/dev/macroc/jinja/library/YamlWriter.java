package dev.macroc.jinja.library;

import dev.macroc.jinja.value.ValueLimits;
import java.util.regex.Pattern;

/** Lays out YAML's lines, and quotes and folds its strings, where PyYAML does. */
final class YamlWriter {
  private static final int WIDTH = 80;

  /** The bare words that would be read back as something other than a string. */
  private static final Pattern OTHER_TYPE =
      Pattern.compile(
          """
          | ~ | null|Null|NULL | << | =
          | true|True|TRUE | false|False|FALSE | yes|Yes|YES | no|No|NO | on|On|ON | off|Off|OFF
          | [-+]? (0b[01_]+ | 0x[\\p{XDigit}_]+ | 0[0-7_]* | [1-9][\\d_]*(:[0-5]?\\d)*+)
          | ([-+]?\\d[\\d_]*\\. | \\.\\d) [\\d_]* ([eE][-+]\\d+)?
          | [-+]? \\d[\\d_]* (:[0-5]?\\d)++ \\.[\\d_]*
          | [-+]? \\.(inf|Inf|INF) | \\.(nan|NaN|NAN)
          | \\d{4}-\\d\\d-\\d\\d
          | \\d{4}-\\d\\d?-\\d\\d? ([Tt]|\\x20+) \\d\\d?:\\d\\d:\\d\\d (\\.\\d*)?
              (\\x20* (Z | [-+]\\d\\d?(:\\d\\d)?))?
          """,
          Pattern.COMMENTS);

  private static final Pattern NEEDS_QUOTES =
      Pattern.compile("^(---|\\.\\.\\.|[ #,\\[\\]{}&*!|>'\"%@`]|[-?]( |$))|:( |$)| #| $|\n");
  private static final Pattern NEEDS_ESCAPES = Pattern.compile("[^\n -~]| \n|\n ");
  private static final String ESCAPED = "\0\007\b\t\n\013\f\r\033\"\\\u0085\u00a0\u2028\u2029";
  private static final String ESCAPE_LETTERS = "0abtnvfre\"\\N_LP";

  private final StringBuilder out = new StringBuilder();
  private int lineStart;

  /** Whether the line holds only its margin and bullets, so that a collection may begin on it. */
  private boolean open = true;

  String text() {
    return out.toString();
  }

  void startLine(int indent) {
    if (!open || column() > indent) {
      breakLine();
    }
    ValueLimits.checkText(out.append(" ".repeat(indent - column())).length());
    open = true;
  }

  void bullet(char mark) {
    out.append(mark);
  }

  void colon() {
    out.append(':');
  }

  void word(String word) {
    if (column() > 0 && out.charAt(out.length() - 1) != ' ') {
      out.append(' ');
    }
    out.append(word);
    open = false;
  }

  void string(String text, int indent, boolean folds) {
    int width = folds ? WIDTH : Integer.MAX_VALUE;
    if (NEEDS_ESCAPES.matcher(text).find()) {
      word("\"");
      appendEscaped(text.codePoints().toArray(), indent, width);
      out.append('"');
    } else {
      boolean bare = !NEEDS_QUOTES.matcher(text).find() && !OTHER_TYPE.matcher(text).matches();
      word(bare ? "" : "'");
      appendFolded(bare ? text : text.replace("'", "''"), indent, width);
      out.append(bare ? "" : "'");
    }
  }

  /** A lone space past the margin becomes a line break, so a real line break needs one more. */
  private void appendFolded(String text, int indent, int width) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean lastOfRun = i + 1 == text.length() || text.charAt(i + 1) != c;
      if (c == '\n') {
        breakLine();
        if (lastOfRun) {
          continueLine(indent);
        }
      } else if (c == ' '
          && column() > width
          && lastOfRun
          && i > 0
          && i + 1 < text.length()
          && text.charAt(i - 1) != ' ') {
        continueLine(indent);
      } else {
        out.append(c);
      }
    }
  }

  /** A line may end, with a backslash, before a space or after an escape. */
  private void appendEscaped(int[] text, int indent, int width) {
    for (int i = 0; i < text.length; i++) {
      boolean inside = i > 0 && i < text.length - 1;
      if (needsEscape(text[i])) {
        out.append('\\').append(escape(text[i]));
        if (inside && column() - 1 > width) {
          breakBefore(text[i + 1], indent);
        }
      } else {
        if (inside && (text[i] == ' ' || needsEscape(text[i - 1])) && column() > width) {
          breakBefore(text[i], indent);
        }
        out.append((char) text[i]);
      }
    }
  }

  private void breakBefore(int next, int indent) {
    out.append('\\');
    continueLine(indent);
    out.append(next == ' ' ? "\\" : "");
  }

  private static boolean needsEscape(int c) {
    return c < ' ' || c > '~' || c == '"' || c == '\\';
  }

  private static String escape(int c) {
    int brief = ESCAPED.indexOf(c);
    if (brief >= 0) {
      return ESCAPE_LETTERS.substring(brief, brief + 1);
    }
    return (c <= 0xff ? "x%02X" : c <= 0xffff ? "u%04X" : "U%08X").formatted(c);
  }

  private void continueLine(int indent) {
    breakLine();
    out.append(" ".repeat(indent));
  }

  private void breakLine() {
    lineStart = ValueLimits.checkText(out.append('\n').length());
  }

  private int column() {
    return out.length() - lineStart;
  }
}
