package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.ValueLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code json} module. */
public final class Json {
  /** Holds the factory, so that a run that reads no JSON never builds it. */
  private static final class Parsers {
    static final JsonFactory FACTORY =
        JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();
  }

  private Json() {}

  /** Fails with a type error for a value that JSON cannot hold. */
  public static String dumps(Object value, boolean sortKeys, @Nullable Integer indent) {
    return JsonWriter.write(value, sortKeys, indent == null ? null : Text.repeat(" ", indent));
  }

  /** Fails with a value error for text that is not JSON. */
  public static Object loads(String text) {
    try (JsonParser parser = Parsers.FACTORY.createParser(text)) {
      if (parser.nextToken() == null) {
        throw PyError.value("invalid JSON: expected a value");
      }
      Object value = read(parser);
      if (parser.nextToken() != null) {
        throw PyError.value("invalid JSON: there is more after the value");
      }
      return value;
    } catch (JsonProcessingException e) {
      throw PyError.value("invalid JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Object read(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> {
        Dict dict = new Dict();
        for (String key; (key = parser.nextFieldName()) != null; ) {
          parser.nextToken();
          dict.put(key, read(parser));
        }
        yield dict;
      }
      case START_ARRAY -> {
        List<Object> list = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          ValueLimits.checkElements(list.size());
          list.add(read(parser));
        }
        yield list;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> Numbers.integer(parser.getBigIntegerValue());
      case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> NONE;
    };
  }
}
