package dev.macroc.diagnostic;

import java.util.List;

/** Shows a diagnostic as text: the message, the source line with a caret, the calls, the notes. */
public final class DiagnosticPrinter {
  private static final int FRAMES_AT_EACH_END = 6;
  private static final int EXCERPT_REACH = 80;

  private final boolean colour;

  public DiagnosticPrinter(boolean colour) {
    this.colour = colour;
  }

  public String print(Diagnostic diagnostic) {
    StringBuilder out = new StringBuilder();
    String tint = diagnostic.isError() ? "1;31" : "1;33";
    out.append(paint(tint, diagnostic.severity() + "[" + diagnostic.code() + "]"));
    out.append(": ").append(paint("1", diagnostic.message())).append('\n');
    Span span = diagnostic.span();
    if (span != null && span.file().text().isEmpty()) {
      out.append("  --> ").append(span.file().path()).append('\n');
    } else if (span != null) {
      out.append("  --> ").append(span).append('\n').append(excerpt(span, tint));
    }
    appendStack(out, diagnostic.stack());
    Diagnostic.Subject node = diagnostic.node();
    if (node != null) {
      out.append("  in ").append(node.id()).append(" (").append(node.path()).append(")\n");
    }
    for (String note : diagnostic.notes()) {
      out.append("  note: ").append(note.stripTrailing().replace("\n", "\n    ")).append('\n');
    }
    return out.toString();
  }

  /** The first line of {@code span} with carets under it, and no colour. */
  public static String excerpt(Span span) {
    return new DiagnosticPrinter(false).excerpt(span, "");
  }

  private String excerpt(Span span, String tint) {
    String line = span.file().line(span.line()).replace('\t', ' ');
    int start = Math.min(span.start() - span.file().startOf(span.line()), line.length());
    int from = Math.max(0, start - EXCERPT_REACH);
    int to = Math.min(line.length(), start + EXCERPT_REACH);
    int end = Math.min(start + span.end() - span.start(), to);
    String lead = from > 0 ? "..." : "";
    String shown = lead + line.substring(from, to) + (to < line.length() ? "..." : "");
    String indent = " ".repeat(lead.length() + line.codePointCount(from, start));
    String carets = "^".repeat(Math.max(1, line.codePointCount(start, end)));
    String number = String.valueOf(span.line());
    return ("  " + number + " | " + shown).stripTrailing()
        + "\n  "
        + " ".repeat(number.length())
        + " | "
        + indent
        + paint(tint, carets)
        + "\n";
  }

  private static void appendStack(StringBuilder out, List<Frame> stack) {
    int hidden = stack.size() - 2 * FRAMES_AT_EACH_END;
    for (int i = 0; i < stack.size(); i++) {
      if (hidden > 1 && i == FRAMES_AT_EACH_END) {
        out.append("  ... ").append(hidden).append(" more calls\n");
        i += hidden;
      }
      Frame frame = stack.get(i);
      out.append("  in macro ").append(frame.macro());
      out.append(", called at ").append(frame.callSite()).append('\n');
    }
  }

  private String paint(String style, String text) {
    return colour ? "\u001b[" + style + "m" + text + "\u001b[0m" : text;
  }
}
