package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.library.time.PyDate;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * PyYAML's {@code safe_dump}. SnakeYAML's emitter cannot stand in: it quotes, escapes and folds
 * strings differently.
 */
public final class YamlDump {
  /** A longer key is written after a question mark, on a line of its own. */
  private static final int LONGEST_SIMPLE_KEY = 122;

  private final YamlWriter out = new YamlWriter();
  private final boolean sortKeys;
  private final IdentityHashMap<Object, String> anchors = new IdentityHashMap<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  private YamlDump(boolean sortKeys) {
    this.sortKeys = sortKeys;
  }

  /** Fails with a type error for a value that YAML's safe types cannot hold. */
  public static String dump(Object value, boolean sortKeys) {
    YamlDump dump = new YamlDump(sortKeys);
    dump.findAnchors(value, 0);
    dump.seen.clear();
    dump.write(value, 0, false);
    String text = dump.out.text();
    boolean openEnded = !isCollection(value) && !text.startsWith("'") && !text.startsWith("\"");
    return text + (openEnded ? "\n...\n" : "\n");
  }

  /** Names each value that appears more than once. */
  private void findAnchors(Object value, int depth) {
    ValueLimits.checkDepth(depth);
    boolean dated = value instanceof PyDate || value instanceof PyDateTime;
    if (!(dated || isCollection(value)) || Tuple.EMPTY.equals(value)) {
      return;
    }
    if (!seen.add(value)) {
      anchors.putIfAbsent(value, String.format(Locale.ROOT, "id%03d", anchors.size() + 1));
    } else if (!dated) {
      for (Object member : members(value)) {
        findAnchors(member, depth + 1);
        if (value instanceof Map<?, ?> map) {
          findAnchors(Py.orNone(map.get(member)), depth + 1);
        }
      }
    }
  }

  private void write(Object value, int indent, boolean simpleKey) {
    String anchor = anchors.get(value);
    if (anchor != null) {
      boolean first = seen.add(value);
      out.word((first ? "&" : "*") + anchor);
      if (!first) {
        return;
      }
    }
    if (value instanceof PySet) {
      out.word("!!set");
    }
    if (value instanceof String text) {
      out.string(text, Math.max(indent, 2), !simpleKey);
    } else if (!isCollection(value)) {
      out.word(scalar(value));
    } else if (Py.length(value) == 0) {
      out.word(isSequence(value) ? "[]" : "{}");
    } else {
      for (Object member : members(value)) {
        out.startLine(indent);
        if (isSequence(value)) {
          out.bullet('-');
          write(member, indent + 2, false);
        } else {
          writeEntry(member, Py.orNone(Sandbox.findItem(value, member)), indent);
        }
      }
    }
  }

  private void writeEntry(Object key, Object value, int indent) {
    if (isSimpleKey(key)) {
      write(key, indent + 2, true);
      out.colon();
      write(value, isSequence(value) ? indent : indent + 2, false);
    } else {
      writeMarked('?', key, indent);
      out.startLine(indent);
      writeMarked(':', value, indent);
    }
  }

  private void writeMarked(char mark, Object value, int indent) {
    out.bullet(mark);
    write(value, isSequence(value) && anchors.containsKey(value) ? indent : indent + 2, false);
  }

  private boolean isSimpleKey(Object key) {
    if (key instanceof String text) {
      return !text.isEmpty()
          && Text.length(text) <= LONGEST_SIMPLE_KEY
          && text.chars().noneMatch(c -> "\n\u0085\u2028\u2029".indexOf(c) >= 0);
    }
    return !isCollection(key) || Py.length(key) == 0 || seen.contains(key);
  }

  /** Keys that cannot be compared stay as they are. */
  private List<Object> members(Object collection) {
    try {
      return sortKeys && !isSequence(collection)
          ? Py.sorted(collection, key -> key, false)
          : Py.toList(collection);
    } catch (Fault fault) {
      if (!PyError.isTypeError(fault)) {
        throw fault;
      }
      return Py.toList(collection);
    }
  }

  private static boolean isSequence(Object value) {
    return value instanceof List || (value instanceof Tuple tuple && !tuple.isNamed());
  }

  private static boolean isCollection(Object value) {
    return isSequence(value) || value instanceof Map || value instanceof PySet;
  }

  private static String scalar(Object value) {
    if (value == NONE) {
      return "null";
    } else if (value instanceof Boolean) {
      return value.toString();
    } else if (value instanceof Double) {
      return Py.repr(value).replaceFirst("inf|nan", ".$0").replaceFirst("^(-?\\d)e", "$1.0e");
    } else if (Numbers.isInteger(value) || value instanceof PyDate || value instanceof PyDateTime) {
      return Py.str(value);
    }
    throw PyError.type("YAML cannot represent an object of type " + Py.typeName(value));
  }
}
