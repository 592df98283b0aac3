package dev.macroc.compile.artifact;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Tuple;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Writes a template's values as JSON. One that JSON lacks, such as a date, is written as its text.
 */
public final class JsonValues {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** An object whose entries are worked out as they are written. */
  @FunctionalInterface
  interface Entries {
    void forEach(BiConsumer<Object, Object> entry);
  }

  private final JsonGenerator json;
  private final BiConsumer<Object, Object> entryWriter = this::writeEntry;

  private JsonValues(JsonGenerator json) {
    this.json = json;
  }

  /** A value that is encoded once, to be written many times. */
  static Object encoded(Object value) {
    return new SerializedString(text(value));
  }

  public static byte[] bytes(Object value) {
    ByteArrayBuilder bytes = new ByteArrayBuilder();
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      new JsonValues(json).write(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static String text(Object value) {
    return new String(bytes(value), UTF_8);
  }

  private void write(Object value) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value == NONE) {
      json.writeNull();
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else if (value instanceof Dict dict) {
      // Most values are dicts, and a test for a class is quicker than one for an interface.
      writeObject(dict);
    } else if (value instanceof List<?> list) {
      writeArray(list);
    } else if (value instanceof Map<?, ?> map) {
      writeObject(map);
    } else if (value instanceof Tuple tuple) {
      writeArray(tuple.items());
    } else if (value instanceof SerializedString encoded) {
      json.writeRawValue(encoded);
    } else if (value instanceof Double number) {
      json.writeNumber(number);
    } else if (value instanceof Number) {
      json.writeNumber(value.toString());
    } else if (value instanceof Entries entries) {
      json.writeStartObject();
      entries.forEach(entryWriter);
      json.writeEndObject();
    } else {
      json.writeString(Py.str(value));
    }
  }

  private void writeObject(Map<?, ?> entries) throws IOException {
    json.writeStartObject();
    entries.forEach(entryWriter);
    json.writeEndObject();
  }

  private void writeArray(List<?> items) throws IOException {
    json.writeStartArray();
    for (int i = 0; i < items.size(); i++) {
      write(items.get(i));
    }
    json.writeEndArray();
  }

  private void writeEntry(Object key, Object value) {
    try {
      json.writeFieldName(Py.str(key));
      write(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
