package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The methods of {@code str}. */
final class StringMethods {
  static final Methods<String> METHODS =
      Methods.of(
          StringMethods::call,
          "capitalize()",
          "casefold()",
          "center(width, fillchar=' ', /)",
          "count(sub, start=None, end=None, /)",
          "encode(encoding='utf-8', errors='strict')",
          "endswith(sub, start=None, end=None, /)",
          "expandtabs(tabsize=8)",
          "find(sub, start=None, end=None, /)",
          "format(*args, **kwargs)",
          "format_map(mapping, /)",
          "index(sub, start=None, end=None, /)",
          "isalnum()",
          "isalpha()",
          "isascii()",
          "isdecimal()",
          "isdigit()",
          "isidentifier()",
          "islower()",
          "isnumeric()",
          "isprintable()",
          "isspace()",
          "istitle()",
          "isupper()",
          "join(iterable, /)",
          "ljust(width, fillchar=' ', /)",
          "lower()",
          "lstrip(chars=None, /)",
          "maketrans(from, to=, delete='', /)",
          "partition(sep, /)",
          "removeprefix(prefix, /)",
          "removesuffix(suffix, /)",
          "replace(old, new, count=-1, /)",
          "rfind(sub, start=None, end=None, /)",
          "rindex(sub, start=None, end=None, /)",
          "rjust(width, fillchar=' ', /)",
          "rpartition(sep, /)",
          "rsplit(sep=None, maxsplit=-1)",
          "rstrip(chars=None, /)",
          "split(sep=None, maxsplit=-1)",
          "splitlines(keepends=False)",
          "startswith(sub, start=None, end=None, /)",
          "strip(chars=None, /)",
          "swapcase()",
          "title()",
          "translate(table, /)",
          "upper()",
          "zfill(width, /)");

  private StringMethods() {}

  private static Object call(String text, Args args) {
    return switch (args.function()) {
      case "lower" -> text.toLowerCase(Locale.ROOT);
      case "upper" -> text.toUpperCase(Locale.ROOT);
      case "capitalize" -> Letters.capitalize(text);
      case "casefold" -> Letters.caseFold(text);
      case "swapcase" -> Letters.swapCase(text);
      case "title" -> Letters.title(text);
      case "strip" -> Text.strip(text, args.stringOrNull("chars"), true, true);
      case "lstrip" -> Text.strip(text, args.stringOrNull("chars"), true, false);
      case "rstrip" -> Text.strip(text, args.stringOrNull("chars"), false, true);
      case "removeprefix" -> {
        String prefix = args.string("prefix");
        yield text.startsWith(prefix) ? text.substring(prefix.length()) : text;
      }
      case "removesuffix" -> {
        String suffix = args.string("suffix");
        yield text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
      }
      case "replace" ->
          Text.replace(text, args.string("old"), args.string("new"), args.integer("count"));
      case "join" -> join(text, args.list("iterable"));
      case "split", "rsplit" -> StringSearch.split(text, args);
      case "splitlines" -> Text.lines(text, args.integer("keepends") != 0);
      case "partition", "rpartition" -> StringSearch.partition(text, args);
      case "startswith", "endswith" -> StringSearch.hasAffix(text, args);
      case "find", "rfind", "index", "rindex" -> StringSearch.find(text, args);
      case "count" -> StringSearch.count(text, args);
      case "format", "format_map" -> BraceFormat.format(text, args, false);
      case "center", "ljust", "rjust" -> justify(text, args);
      case "zfill" -> zeroFill(text, args.integer("width"));
      case "expandtabs" -> expandTabs(text, args.integer("tabsize"));
      case "maketrans" -> translationTable(args);
      case "translate" -> translate(text, args.get("table"));
      case "encode" -> Bytes.encode(text, args.string("encoding"), args.string("errors"));
      default -> Letters.classify(text, args);
    };
  }

  private static String join(String separator, List<Object> elements) {
    List<String> parts = new ArrayList<>(elements.size());
    for (Object element : elements) {
      String part = Py.asString(element);
      if (part == null) {
        throw PyError.type(
            "sequence item %s: expected str instance, %s found"
                .formatted(parts.size(), Py.typeName(element)));
      }
      parts.add(part);
    }
    return Text.join(separator, parts);
  }

  private static String justify(String text, Args args) {
    String fill = args.string("fillchar");
    if (Text.length(fill) != 1) {
      throw PyError.type("The fill character must be exactly one character long");
    }
    int width = Math.max(0, args.integer("width"));
    int room = Math.max(0, width - Text.length(text));
    int before =
        switch (args.function()) {
          case "ljust" -> 0;
          case "rjust" -> room;
          default -> room / 2 + (room & width & 1);
        };
    return Text.repeat(fill, before) + text + Text.repeat(fill, room - before);
  }

  private static String zeroFill(String text, int width) {
    int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    String zeros = Text.repeat("0", Math.max(0, width) - Text.length(text));
    return text.substring(0, sign) + zeros + text.substring(sign);
  }

  private static String expandTabs(String text, int tabSize) {
    StringBuilder out = new StringBuilder();
    int column = 0;
    for (int c : text.codePoints().toArray()) {
      if (c != '\t') {
        out.appendCodePoint(c);
        column = c == '\n' || c == '\r' ? 0 : column + 1;
      } else if (tabSize > 0) {
        ValueLimits.checkText(out.append(Text.repeat(" ", tabSize - column % tabSize)).length());
        column = 0;
      }
    }
    return out.toString();
  }

  private static Dict translationTable(Args args) {
    Dict table = new Dict();
    if (args.find("to") == null) {
      args.map("from").forEach((key, value) -> table.put(ordinal(key), value));
      return table;
    }
    int[] from = args.string("from").codePoints().toArray();
    int[] to = args.string("to").codePoints().toArray();
    if (from.length != to.length) {
      throw PyError.value("the first two maketrans arguments must have equal length");
    }
    for (int i = 0; i < from.length; i++) {
      table.put((long) from[i], (long) to[i]);
    }
    args.string("delete").codePoints().forEach(c -> table.put((long) c, NONE));
    return table;
  }

  private static Object ordinal(Object key) {
    if (key instanceof String text && Text.length(text) == 1) {
      return (long) text.codePointAt(0);
    } else if (Numbers.isInteger(key)) {
      return key;
    }
    throw PyError.value("keys in a translation table must be characters or integers");
  }

  private static String translate(String text, Object table) {
    StringBuilder out = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      if (!Py.isSequence(table)) {
        throw PyError.type("'" + Py.typeName(table) + "' object is not subscriptable");
      }
      Object mapped = Sandbox.findItem(table, (long) c);
      if (mapped == null) {
        out.appendCodePoint(c);
      } else if (mapped != NONE) {
        out.append(Py.asString(mapped) == null ? Text.character(mapped) : Py.str(mapped));
        ValueLimits.checkText(out.length());
      }
    }
    return out.toString();
  }
}
