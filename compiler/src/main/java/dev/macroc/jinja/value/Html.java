package dev.macroc.jinja.value;

import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** HTML's entities and tags, for {@link Markup}. */
final class Html {
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#(\\d{1,8});?|#[xX](\\p{XDigit}{1,7});?|(\\p{Alnum}{1,32})(;?))");

  private static final Set<String> ALSO_IN_CAPITALS =
      Set.of("AMP", "COPY", "GT", "LT", "QUOT", "REG");

  private Html() {}

  static String escape(String text) {
    String escaped =
        Text.replace(text, "&", "&amp;", -1)
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("'", "&#39;")
            .replace("\"", "&#34;");
    ValueLimits.checkText(escaped.length());
    return escaped;
  }

  static String unescape(String text) {
    return ENTITY.matcher(text).replaceAll(entity -> Matcher.quoteReplacement(decode(entity)));
  }

  private static String decode(MatchResult entity) {
    String name = entity.group(3);
    if (name == null) {
      boolean decimal = entity.group(1) != null;
      int code = Integer.parseInt(entity.group(decimal ? 1 : 2), decimal ? 10 : 16);
      return Character.toString(code > 0 && Character.isValidCodePoint(code) ? code : 0xfffd);
    }
    boolean closed = !entity.group(4).isEmpty();
    for (int end = name.length(); end > 1; end--) {
      String known = name.substring(0, end);
      known = ALSO_IN_CAPITALS.contains(known) ? known.toLowerCase(Locale.ROOT) : known;
      String decoded = StringEscapeUtils.unescapeHtml4("&" + known + ";");
      boolean whole = closed && end == name.length();
      // Only the entities of Latin-1 are recognised without their semicolon.
      if (decoded.length() == 1 && (whole || decoded.charAt(0) < 0x100)) {
        return whole ? decoded : decoded + entity.group().substring(end + 1);
      }
    }
    return entity.group().equals("&apos;") ? "'" : entity.group();
  }

  static String removeTags(String text) {
    return removeBetween(removeBetween(text, "<!--", "-->"), "<", ">");
  }

  private static String removeBetween(String text, String opener, String closer) {
    StringBuilder kept = new StringBuilder();
    int copied = 0;
    for (int start; (start = text.indexOf(opener, copied)) >= 0; ) {
      int end = text.indexOf(closer, start);
      if (end < 0) {
        break;
      }
      kept.append(text, copied, start);
      copied = end + closer.length();
    }
    return kept.append(text, copied, text.length()).toString();
  }
}
