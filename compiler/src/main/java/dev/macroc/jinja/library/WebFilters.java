package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Markup;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Undefined;
import dev.macroc.jinja.value.ValueLimits;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Filters for HTML, XML, JSON and URLs. */
final class WebFilters extends Filters.Topic {
  WebFilters() {
    super(
        "e()",
        "escape()",
        "forceescape()",
        "safe()",
        "striptags()",
        "tojson(indent=None)",
        "urlencode()",
        "urlize(trim_url_limit=None, nofollow=False, target=None, rel=None, extra_schemes=None)",
        "xmlattr(autospace=True)");
  }

  @Override
  Object apply(Object value, Args args, Sandbox sandbox) {
    return switch (args.function()) {
      case "e", "escape" -> Markup.escape(value);
      case "forceescape" -> Markup.escape(Py.str(value));
      case "safe" -> new Markup(Py.str(value));
      case "striptags" -> new Markup(Py.str(value)).stripTags();
      case "tojson" -> toJson(value, args);
      case "urlencode" -> urlEncode(value);
      case "urlize" -> new Urlize(args).linkAll(Markup.escape(value).text());
      case "xmlattr" -> attributes(sandbox.callMethod(value, "items", Arguments.EMPTY), args);
      default -> throw Methods.undeclared(args);
    };
  }

  private static Markup toJson(Object value, Args args) {
    String indent = Py.asString(args.get("indent"));
    if (indent == null && args.has("indent") && Py.asString(value) == null) {
      indent = Text.repeat(" ", args.integer("indent"));
    }
    String json = JsonWriter.write(value, true, indent);
    for (String unsafe : List.of("<", ">", "&", "'")) {
      json = Text.replace(json, unsafe, JsonWriter.escape(unsafe.charAt(0)), -1);
    }
    return new Markup(json);
  }

  private static String urlEncode(Object value) {
    if (Py.asString(value) != null || !Py.isIterable(value)) {
      return queryText(value).replace("+", "%20").replace("%2F", "/");
    }
    StringJoiner query = new StringJoiner("&");
    for (Object element : Py.iterate(value)) {
      List<Object> pair =
          value instanceof Map<?, ?> map
              ? List.of(element, Py.orNone(map.get(element)))
              : Py.unpack(element, 2);
      ValueLimits.checkText(
          query.add(queryText(pair.get(0)) + "=" + queryText(pair.get(1))).length());
    }
    return query.toString();
  }

  private static String queryText(Object value) {
    String encoded = URLEncoder.encode(Py.str(value), StandardCharsets.UTF_8);
    return Text.replace(encoded, "*", "%2A", -1).replace("%7E", "~");
  }

  private static String attributes(Object items, Args args) {
    List<String> attributes = new ArrayList<>();
    for (Object item : Py.iterate(items)) {
      List<Object> pair = Py.unpack(item, 2);
      if (pair.get(1) != NONE && !(pair.get(1) instanceof Undefined)) {
        String name = Py.asString(pair.get(0));
        if (name == null || !name.matches("[^\\s/>=]*")) {
          throw PyError.value("Invalid attribute name: " + Py.repr(pair.get(0)));
        }
        attributes.add(
            Markup.escape(pair.get(0)).text() + "=\"" + Markup.escape(pair.get(1)).text() + '"');
      }
    }
    return (args.isTrue("autospace") && !attributes.isEmpty() ? " " : "")
        + Text.join(" ", attributes);
  }
}
