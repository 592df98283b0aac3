package dev.macroc.lsp;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds Jinja's tags. Unlike the lexer it takes any text, since one being typed is seldom whole.
 */
final class Tags {
  private static final Pattern OPENER = Pattern.compile("\\{%[-+]?\\s*raw\\s*-?%}|\\{[{%#]");
  private static final Pattern END_OF_COMMENT = Pattern.compile("#}");
  private static final Pattern END_OF_RAW = Pattern.compile("\\{%[-+]?\\s*endraw\\s*[-+]?%}");

  private Tags() {}

  /** What stands between the delimiters of each expression and statement. */
  static List<Span> in(SourceFile file) {
    String text = file.text();
    List<Span> tags = new ArrayList<>();
    Matcher opener = OPENER.matcher(text);
    int from = 0;
    while (opener.find(from)) {
      if (opener.group().equals("{{") || opener.group().equals("{%")) {
        from = endOfTag(text, opener.end());
        tags.add(file.span(opener.end(), from));
      } else {
        Matcher end = (opener.group().equals("{#") ? END_OF_COMMENT : END_OF_RAW).matcher(text);
        from = end.find(opener.end()) ? end.end() : text.length();
      }
    }
    return tags;
  }

  /** Whether a text ends inside a tag. */
  static boolean endsInside(String text) {
    List<Span> tags = in(new SourceFile("", text));
    return !tags.isEmpty() && tags.get(tags.size() - 1).end() == text.length();
  }

  /** A tag that is left open ends where the next begins. */
  private static int endOfTag(String text, int start) {
    int depth = 0;
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (text.startsWith("%}", at)
          || text.startsWith("{%", at)
          || (depth == 0 && (text.startsWith("}}", at) || text.startsWith("{{", at)))) {
        return at;
      }
      if (c == '\'' || c == '"') {
        at = endOfString(text, at);
      } else if (c == '{' || (c == '}' && depth > 0)) {
        depth += c == '{' ? 1 : -1;
      }
    }
    return text.length();
  }

  private static int endOfString(String text, int quote) {
    for (int at = quote + 1; at < text.length(); at += text.charAt(at) == '\\' ? 2 : 1) {
      if (text.charAt(at) == text.charAt(quote)) {
        return at;
      }
    }
    return quote;
  }
}
