package dev.macroc.warehouse.seed;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.macroc.diagnostic.Fault;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** A CSV text with a header. It is read afresh each time, so its size costs no memory. */
public final class Csv {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private interface Opener {
    BufferedReader open() throws IOException;
  }

  private final String name;
  private final Opener opener;
  private final char delimiter;

  private Csv(String name, Opener opener, char delimiter) {
    this.name = name;
    this.opener = opener;
    this.delimiter = delimiter;
  }

  /** The UTF-8 file at {@code path}, which messages call {@code name}. */
  public static Csv ofFile(String name, Path path, String delimiter) {
    if (delimiter.length() != 1 || "\"\r\n".contains(delimiter)) {
      throw fault(name, "its delimiter must be one character, not '" + delimiter + "'");
    }
    return new Csv(name, () -> Files.newBufferedReader(path), delimiter.charAt(0));
  }

  public static Csv ofText(String name, String text) {
    return new Csv(name, () -> new BufferedReader(new StringReader(text)), ',');
  }

  public List<String> header() {
    return read(row -> false);
  }

  /**
   * Gives {@code wantsMore} each row, padded with empty fields to the header's width, until it
   * returns false.
   *
   * @return the header
   */
  public List<String> read(Predicate<List<String>> wantsMore) {
    try (BufferedReader text = opener.open();
        CsvReader<CsvRecord> csv = parser(text)) {
      Iterator<CsvRecord> records = csv.iterator();
      if (!records.hasNext()) {
        throw fault(name, "it has no header");
      }
      List<String> header = records.next().getFields();
      boolean more = true;
      while (more && records.hasNext()) {
        CsvRecord row = records.next();
        // In a single column, a blank line is the usual way to write a null.
        boolean blank = header.size() > 1 && row.getFieldCount() == 1 && row.getField(0).isBlank();
        more = blank || wantsMore.test(padded(row, header.size()));
      }
      return header;
    } catch (IOException | UncheckedIOException | CsvParseException e) {
      boolean encoding =
          e instanceof CharacterCodingException || e.getCause() instanceof CharacterCodingException;
      throw fault(name, encoding ? "it is not UTF-8" : String.valueOf(e.getMessage()));
    }
  }

  private CsvReader<CsvRecord> parser(BufferedReader text) throws IOException {
    int first;
    do {
      text.mark(1);
      first = text.read();
    } while (first == BYTE_ORDER_MARK || first == '\r' || first == '\n');
    text.reset();
    return CsvReader.builder()
        .fieldSeparator(delimiter)
        .commentCharacter('\0')
        .skipEmptyLines(false)
        .ofCsvRecord(text);
  }

  private List<String> padded(CsvRecord row, int width) {
    if (row.getFieldCount() > width) {
      throw fault(
          name,
          "line %d has %d fields, and the header has %d"
              .formatted(row.getStartingLineNumber(), row.getFieldCount(), width));
    }
    if (row.getFieldCount() == width) {
      return row.getFields();
    }
    List<String> fields = new ArrayList<>(row.getFields());
    while (fields.size() < width) {
      fields.add("");
    }
    return fields;
  }

  private static Fault fault(String name, String cause) {
    return new Fault("invalid-csv", "cannot read " + name + ": " + cause);
  }
}
