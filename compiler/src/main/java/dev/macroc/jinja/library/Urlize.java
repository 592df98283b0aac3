package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Markup;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Slice;
import dev.macroc.jinja.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code urlize} filter: makes links of the web and mail addresses in escaped text. */
final class Urlize {
  private static final int FLAGS = Pattern.UNICODE_CHARACTER_CLASS | Pattern.CASE_INSENSITIVE;
  private static final String SCHEME = "https?://";
  private static final String ANY_HOST =
      "(" + SCHEME + "|www\\.)([\\w%-]+\\.)*([a-z]{2,63}|xn--[\\w%]{2,59})";
  private static final String FAMILIAR_HOST =
      "([\\w%-]{2,63}\\.)+(com|edu|gov|info|int|mil|net|org)";
  private static final String NUMERIC_HOST =
      SCHEME + "((\\d{1,3}\\.){3}\\d{1,3}|\\[([\\da-f]{0,4}:){2}([\\da-f]{0,4}:?){1,6}])";
  private static final Pattern WEB_ADDRESS =
      Pattern.compile(
          "(" + ANY_HOST + "|" + FAMILIAR_HOST + "|" + NUMERIC_HOST + ")(:\\d{1,5})?([/?#].*)?",
          FLAGS);
  private static final Pattern MAIL_ADDRESS = Pattern.compile(".+@\\w[\\w.-]*\\.\\w+", FLAGS);
  private static final Pattern WORD = Pattern.compile("[^\\s\\x1c-\\x1f]+", FLAGS);
  private static final Pattern PUNCTUATED =
      Pattern.compile("((?:[(<]|&lt;)*+)(.*?)((?:[)>.,]|&gt;)*+)");
  private static final int LONGEST_ADDRESS = 2000;

  private final Args args;
  private final String attributes;
  private final List<String> schemes = new ArrayList<>();

  Urlize(Args args) {
    this.args = args;
    Set<String> relations = new TreeSet<>(List.of("noopener"));
    if (args.isTrue("rel")) {
      WORD.matcher(args.string("rel")).results().forEach(word -> relations.add(word.group()));
    }
    if (args.isTrue("nofollow")) {
      relations.add("nofollow");
    }
    attributes =
        attribute("rel", String.join(" ", relations))
            + (args.isTrue("target") ? attribute("target", args.get("target")) : "");
    for (Object scheme : args.has("extra_schemes") ? args.list("extra_schemes") : List.of()) {
      if (!Py.str(scheme).matches("(?U)[\\w.+-]{2,}:/{0,2}")) {
        throw PyError.value(Py.repr(scheme) + " is not a valid URI scheme prefix.");
      }
      schemes.add(Py.str(scheme));
    }
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + Markup.escape(value).text() + '"';
  }

  String linkAll(String text) {
    return WORD.matcher(text).replaceAll(word -> Matcher.quoteReplacement(linkWord(word.group())));
  }

  private String linkWord(String word) {
    Matcher parts = PUNCTUATED.matcher(word);
    if (word.length() > LONGEST_ADDRESS || !parts.matches()) {
      return word;
    }
    int start = parts.start(2);
    int end = balanced(word, start, balanced(word, start, parts.end(2), "(", ")"), "&lt;", "&gt;");
    return word.substring(0, start) + link(word.substring(start, end)) + word.substring(end);
  }

  /** Moves an address's end past the trailing brackets that close one within it. */
  private static int balanced(String word, int start, int end, String opener, String closer) {
    String address = word.substring(start, end);
    int opened = occurrences(address, opener);
    int moved = end;
    for (int i = opened > occurrences(address, closer) ? opened : 0; i > 0; i--) {
      int found = word.indexOf(closer, moved);
      moved = found < 0 ? moved : found + closer.length();
    }
    return moved;
  }

  private static int occurrences(String text, String part) {
    return (text.length() - text.replace(part, "").length()) / part.length();
  }

  private String link(String address) {
    if (WEB_ADDRESS.matcher(address).matches()) {
      boolean complete = address.startsWith("http://") || address.startsWith("https://");
      return anchor(complete ? address : "https://" + address, attributes, shortened(address));
    }
    boolean mailto = address.startsWith("mailto:");
    String mailbox = mailto ? address.substring("mailto:".length()) : address;
    if (MAIL_ADDRESS.matcher(mailbox).matches()
        && (mailto
            || !(address.startsWith("www.") || address.startsWith("@") || address.contains(":")))) {
      return anchor("mailto:" + mailbox, "", mailbox);
    }
    boolean known =
        schemes.stream().anyMatch(scheme -> address.startsWith(scheme) && !address.equals(scheme));
    return known ? anchor(address, attributes, address) : address;
  }

  private String shortened(String address) {
    return Text.length(address) > args.integer("trim_url_limit", Integer.MAX_VALUE)
        ? new Slice(NONE, args.get("trim_url_limit"), NONE).of(address) + "..."
        : address;
  }

  private static String anchor(String target, String attributes, String label) {
    return "<a href=\"" + target + '"' + attributes + ">" + label + "</a>";
  }
}
