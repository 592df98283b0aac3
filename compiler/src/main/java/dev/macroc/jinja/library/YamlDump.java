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
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.emitter.Emitter;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.resolver.Resolver;
import org.yaml.snakeyaml.serializer.Serializer;

/** PyYAML's {@code safe_dump}, on SnakeYAML's emitter, which descends from PyYAML's. */
public final class YamlDump {
  /** The plain scalars that PyYAML reads as something other than a string. */
  private static final Pattern NOT_A_STRING =
      Pattern.compile(
          """
          | ~ | null|Null|NULL | << | =
          | true|True|TRUE | false|False|FALSE | yes|Yes|YES | no|No|NO | on|On|ON | off|Off|OFF
          | [-+]? (0b[01_]+ | 0x[\\p{XDigit}_]+ | 0[0-7_]* | [1-9][\\d_]*(:[0-5]?\\d)*)
          | ([-+]?\\d[\\d_]*\\. | \\.\\d) [\\d_]* ([eE][-+]\\d+)?
          | [-+]? \\d[\\d_]* (:[0-5]?\\d)+ \\.[\\d_]*
          | [-+]? \\.(inf|Inf|INF) | \\.(nan|NaN|NAN)
          | \\d{4}-\\d\\d-\\d\\d
          | \\d{4}-\\d\\d?-\\d\\d? ([Tt]|[\\x20\\t]+) \\d\\d?:\\d\\d:\\d\\d (\\.\\d*)?
              ([\\x20\\t]* (Z | [-+]\\d\\d?(:\\d\\d)?))?
          """,
          Pattern.COMMENTS);

  /** Stands for every type but str: such a scalar is written bare, and a string like it quoted. */
  private static final Tag OTHER = Tag.NULL;

  private final boolean sortKeys;

  /** A value that appears twice is one node, which the serializer gives an anchor. */
  private final IdentityHashMap<Object, Node> shared = new IdentityHashMap<>();

  private long size;

  private YamlDump(boolean sortKeys) {
    this.sortKeys = sortKeys;
  }

  /** Fails with a type error for a value that YAML's safe types cannot hold. */
  public static String dump(Object value, boolean sortKeys) {
    DumperOptions options = new DumperOptions();
    options.setAllowUnicode(false);
    StringWriter out = new StringWriter();
    Serializer serializer =
        new Serializer(new Emitter(out, options), new PlainScalars(), options, null);
    Node root = new YamlDump(sortKeys).node(value, 0);
    try {
      serializer.open();
      serializer.serialize(root);
      serializer.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String text = out.toString();
    boolean openEnded =
        root instanceof ScalarNode && !text.startsWith("'") && !text.startsWith("\"");
    return openEnded ? text + "...\n" : text;
  }

  private Node node(Object value, int depth) {
    ValueLimits.checkDepth(depth);
    size += depth + (value instanceof String text ? text.length() : 1);
    ValueLimits.checkText(size);
    Node known = shared.get(value);
    if (known != null) {
      return known;
    } else if (value instanceof Map || value instanceof PySet) {
      List<NodeTuple> entries = new ArrayList<>();
      Node mapping =
          share(
              value,
              new MappingNode(value instanceof Map ? Tag.MAP : Tag.SET, entries, FlowStyle.BLOCK));
      for (Object key : keys(value)) {
        Object member = Py.orNone(Sandbox.findItem(value, key));
        entries.add(new NodeTuple(node(key, depth + 1), node(member, depth + 1)));
      }
      return mapping;
    } else if (value instanceof List || value instanceof Tuple) {
      List<Node> elements = new ArrayList<>();
      Node sequence = share(value, new SequenceNode(Tag.SEQ, elements, FlowStyle.BLOCK));
      Py.iterate(value).forEach(element -> elements.add(node(element, depth + 1)));
      return sequence;
    }
    Node scalar =
        new ScalarNode(
            value instanceof String ? Tag.STR : OTHER, text(value), null, null, ScalarStyle.PLAIN);
    return value instanceof PyDate || value instanceof PyDateTime ? share(value, scalar) : scalar;
  }

  private Node share(Object value, Node node) {
    if (!Tuple.EMPTY.equals(value)) {
      shared.put(value, node);
    }
    return node;
  }

  private List<Object> keys(Object mapping) {
    try {
      return sortKeys ? Py.sorted(mapping, key -> key, false) : Py.toList(mapping);
    } catch (Fault incomparable) {
      return Py.toList(mapping);
    }
  }

  private static String text(Object value) {
    if (value == NONE) {
      return "null";
    } else if (value instanceof Boolean) {
      return value.toString();
    } else if (value instanceof Double) {
      return Py.repr(value).replaceFirst("inf|nan", ".$0").replaceFirst("^(-?\\d)e", "$1.0e");
    } else if (value instanceof String
        || Numbers.isInteger(value)
        || value instanceof PyDate
        || value instanceof PyDateTime) {
      return Py.str(value);
    }
    throw PyError.type("YAML cannot represent an object of type " + Py.typeName(value));
  }

  private static final class PlainScalars extends Resolver {
    @Override
    public Tag resolve(NodeId kind, String value, boolean implicit) {
      return kind == NodeId.scalar && implicit && NOT_A_STRING.matcher(value).matches()
          ? OTHER
          : super.resolve(kind, value, false);
    }
  }
}
