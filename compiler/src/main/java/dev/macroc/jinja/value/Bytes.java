package dev.macroc.jinja.value;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python's {@code bytes}, as {@code str.encode} gives them; each byte is held as one char. */
record Bytes(String latin1) implements PyObject {
  private static final Methods<Bytes> METHODS =
      Methods.of(Bytes::call, "decode(encoding='utf-8', errors='strict')", "hex()");

  static Bytes of(byte[] bytes) {
    return new Bytes(new String(bytes, StandardCharsets.ISO_8859_1));
  }

  static Bytes encode(String text, String encoding, String errors) {
    try {
      ByteBuffer encoded =
          charset(encoding)
              .newEncoder()
              .onMalformedInput(action(errors))
              .onUnmappableCharacter(action(errors))
              .encode(CharBuffer.wrap(text));
      return new Bytes(StandardCharsets.ISO_8859_1.decode(encoded).toString());
    } catch (CharacterCodingException e) {
      throw PyError.value("'" + encoding + "' codec can't encode this text");
    }
  }

  byte[] toArray() {
    return latin1.getBytes(StandardCharsets.ISO_8859_1);
  }

  private Object call(Args args) {
    if (args.function().equals("hex")) {
      return HexFormat.of().formatHex(toArray());
    }
    CodingErrorAction action = action(args.string("errors"));
    try {
      return charset(args.string("encoding"))
          .newDecoder()
          .onMalformedInput(action)
          .onUnmappableCharacter(action)
          .decode(ByteBuffer.wrap(toArray()))
          .toString();
    } catch (CharacterCodingException e) {
      throw PyError.value("'" + args.string("encoding") + "' codec can't decode these bytes");
    }
  }

  private static Charset charset(String encoding) {
    return switch (encoding.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
      case "utf8" -> StandardCharsets.UTF_8;
      case "ascii", "usascii" -> StandardCharsets.US_ASCII;
      case "latin1", "iso88591" -> StandardCharsets.ISO_8859_1;
      case "utf16le" -> StandardCharsets.UTF_16LE;
      case "utf16be" -> StandardCharsets.UTF_16BE;
      default -> throw PyError.unsupported("the encoding '" + encoding + "'");
    };
  }

  private static CodingErrorAction action(String errors) {
    return switch (errors) {
      case "ignore" -> CodingErrorAction.IGNORE;
      case "replace" -> CodingErrorAction.REPLACE;
      default -> CodingErrorAction.REPORT;
    };
  }

  @Override
  public String typeName() {
    return "bytes";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return METHODS.bind(this, name);
  }

  @Override
  public @Nullable Object item(Object key) {
    return Slice.element(elements(), key);
  }

  @Override
  public Object slice(Slice slice) {
    return new Bytes(slice.ofText(latin1));
  }

  @Override
  public List<Long> elements() {
    ValueLimits.checkElements(length());
    return latin1.chars().asLongStream().boxed().toList();
  }

  @Override
  public int length() {
    return latin1.length();
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    return operator == Operator.ADD && right instanceof Bytes more
        ? new Bytes(Py.concat(latin1, more.latin1))
        : null;
  }

  @Override
  public String repr() {
    return "b" + Repr.ascii(latin1);
  }
}
