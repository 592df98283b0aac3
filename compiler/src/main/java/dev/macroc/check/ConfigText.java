package dev.macroc.check;

import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Py;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds where a node's config is written, since its values do not keep their places. */
final class ConfigText {
  private ConfigText() {}

  /** Where {@code name} stands in the value of any of the node's config keys. */
  static Optional<Span> find(Node node, String name) {
    for (Map.Entry<Object, Object> setting : node.config().explicit().entrySet()) {
      if (Py.str(setting.getValue()).contains(name)) {
        Optional<Span> place = find(node, Py.str(setting.getKey()), name);
        if (place.isPresent()) {
          return place;
        }
      }
    }
    return Optional.empty();
  }

  /** The first {@code name} after {@code key}, in the most specific file that has both. */
  static Optional<Span> find(Node node, String key, String name) {
    List<Span> texts = new ArrayList<>();
    if (node.declaration().code() != null) {
      texts.add(node.declaration().code().span());
    }
    texts.add(node.properties().span().written());
    texts.add(node.declaration().file().owner().settings().span().written());
    for (Span text : texts) {
      int setting = text.text().replace('-', '_').indexOf(key.replace('-', '_'));
      if (setting >= 0) {
        Span after = text.file().span(text.start() + setting + key.length(), text.end());
        Optional<Span> place = Origins.mention(name, after);
        if (place.isPresent()) {
          return place;
        }
      }
    }
    return Optional.empty();
  }
}
