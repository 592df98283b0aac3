package dev.macroc.project.yaml;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.value.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Builds {@link Yaml} values from SnakeYAML's events. No tag ever names a Java class. */
final class YamlReader {
  private static final int MAX_DEPTH = 200;
  private static final long MAX_ALIASED_VALUES = 2_000_000;

  /** An anchored value, and how many values it stands for once its own aliases are expanded. */
  private record Anchor(Yaml value, long size) {}

  private final Span source;
  private final String text;
  private final Parser events;
  private final Map<String, Anchor> anchors = new HashMap<>();
  private final Map<String, String> words = new HashMap<>();
  private long values;
  private long aliasedValues;

  // SnakeYAML counts code points. This cursor turns its counts into offsets.
  private final boolean hasSurrogates;
  private int cursorIndex;
  private int cursorOffset;

  YamlReader(Span source) {
    this.source = source;
    this.text = source.text();
    this.hasSurrogates = Text.length(text) < text.length();
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.events = new ParserImpl(new StreamReader(text), options);
  }

  Yaml read() {
    try {
      events.getEvent();
      if (events.getEvent().is(Event.ID.StreamEnd)) {
        return Yaml.of(NONE, source);
      }
      Yaml document = node(0);
      events.getEvent();
      if (!events.checkEvent(Event.ID.StreamEnd)) {
        throw fault("a second YAML document starts here", span(events.getEvent()));
      }
      return document;
    } catch (MarkedYAMLException e) {
      String context = e.getContext() == null ? "" : " (" + e.getContext() + ")";
      throw fault(e.getProblem() + context, span(e.getProblemMark(), e.getProblemMark()));
    } catch (ReaderException e) {
      int offset = source.start() + Math.max(0, text.indexOf(e.getCodePoint()));
      String character = String.format("U+%04X", e.getCodePoint());
      throw fault(
          "the character " + character + " is not allowed", source.file().span(offset, offset));
    } catch (YAMLException e) {
      throw fault(String.valueOf(e.getMessage()), source);
    }
  }

  private Yaml node(int depth) {
    NodeEvent event = (NodeEvent) events.getEvent();
    Span start = span(event);
    if (depth > MAX_DEPTH) {
      throw fault("values are nested more than " + MAX_DEPTH + " deep", start);
    }
    if (event instanceof AliasEvent) {
      return alias(event.getAnchor(), start);
    }
    long before = values++;
    Yaml node;
    if (event instanceof ScalarEvent scalar) {
      node = Yaml.scalar(pooled(Scalars.value(scalar, start)), start);
    } else {
      node = event.is(Event.ID.SequenceStart) ? sequence(start, depth) : mapping(start, depth);
    }
    if (event.getAnchor() != null) {
      anchors.put(event.getAnchor(), new Anchor(node, values - before));
    }
    return node;
  }

  /** Keys and type names repeat by the thousand, and the whole tree stays in memory. */
  private Object pooled(Object scalar) {
    return scalar instanceof String word ? words.computeIfAbsent(word, first -> first) : scalar;
  }

  private Yaml alias(String name, Span place) {
    Anchor anchor = anchors.get(name);
    if (anchor == null) {
      throw fault("no anchor '&" + name + "' is complete before this alias", place);
    }
    values += anchor.size();
    aliasedValues += anchor.size();
    if (aliasedValues > MAX_ALIASED_VALUES) {
      throw fault("aliases expand to more than " + MAX_ALIASED_VALUES + " values", place);
    }
    return anchor.value();
  }

  private Yaml sequence(Span start, int depth) {
    List<Yaml> items = new ArrayList<>();
    while (!events.checkEvent(Event.ID.SequenceEnd)) {
      items.add(node(depth + 1));
    }
    return Yaml.sequence(items, through(start, events.getEvent()));
  }

  private Yaml mapping(Span start, int depth) {
    Map<Object, Yaml> merged = new LinkedHashMap<>();
    Map<Object, Yaml> own = new LinkedHashMap<>();
    while (!events.checkEvent(Event.ID.MappingEnd)) {
      Yaml key = node(depth + 1);
      Yaml value = node(depth + 1);
      if (key.isList() || key.isMapping()) {
        throw Diagnostic.error("invalid-yaml", "invalid YAML: a key must be a single value")
            .at(key.span())
            .note("a value that starts with {{ needs quotes around it")
            .fault();
      }
      if (key.value().equals("<<") && key.span().text().equals("<<")) {
        List<Yaml> sources = value.isList() ? value.items() : List.of(value);
        for (int i = sources.size() - 1; i >= 0; i--) {
          merged.putAll(sources.get(i).entries());
        }
      } else {
        own.put(key.value(), value.keyedAt(key.span()));
      }
    }
    Span span = through(start, events.getEvent());
    if (merged.isEmpty()) {
      return Yaml.mapping(own, span);
    }
    merged.putAll(own);
    return Yaml.mapping(merged, span);
  }

  private Span through(Span start, Event end) {
    return source.file().span(start.start(), offset(end.getEndMark()));
  }

  private Span span(Event event) {
    return span(event.getStartMark(), event.getEndMark());
  }

  private Span span(Mark start, Mark end) {
    return source.file().span(offset(start), offset(end));
  }

  private int offset(Mark mark) {
    if (!hasSurrogates) {
      return source.start() + mark.getIndex();
    }
    int distance = mark.getIndex() - cursorIndex;
    cursorOffset = text.offsetByCodePoints(cursorOffset, distance);
    cursorIndex += distance;
    return source.start() + cursorOffset;
  }

  private static Fault fault(String problem, Span place) {
    return Diagnostic.error("invalid-yaml", "invalid YAML: " + problem).at(place).fault();
  }
}
