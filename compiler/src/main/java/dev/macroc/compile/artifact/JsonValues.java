package dev.macroc.compile.artifact;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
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

  private JsonValues() {}

  /** A value that is encoded once, to be written many times. */
  static Object encoded(Object value) {
    return new SerializedString(text(value));
  }

  public static byte[] bytes(Object value) {
    ByteArrayBuilder bytes = new ByteArrayBuilder();
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      write(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static String text(Object value) {
    return new String(bytes(value), UTF_8);
  }

  private static void write(JsonGenerator json, Object value) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value == NONE) {
      json.writeNull();
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else if (value instanceof Map<?, ?> map) {
      writeObject(json, map::forEach);
    } else if (value instanceof Entries entries) {
      writeObject(json, entries);
    } else if (value instanceof SerializedString encoded) {
      json.writeRawValue(encoded);
    } else if (value instanceof List || value instanceof Tuple) {
      json.writeStartArray();
      for (Object item : Py.iterate(value)) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Double number) {
      json.writeNumber(number);
    } else if (value instanceof Number) {
      json.writeNumber(value.toString());
    } else {
      json.writeString(Py.str(value));
    }
  }

  private static void writeObject(JsonGenerator json, Entries entries) throws IOException {
    json.writeStartObject();
    entries.forEach(
        (key, value) -> {
          try {
            json.writeFieldName(key instanceof String name ? name : Py.str(key));
            write(json, value);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    json.writeEndObject();
  }
}
