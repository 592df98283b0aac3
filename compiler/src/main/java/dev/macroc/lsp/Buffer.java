package dev.macroc.lsp;

import dev.macroc.diagnostic.SourceFile;
import java.util.List;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;

/**
 * A file as an editor has it.
 *
 * @param uri as that editor spells it
 */
record Buffer(String uri, int version, String text) {
  Buffer changed(int newVersion, List<TextDocumentContentChangeEvent> changes) {
    String current = text;
    for (TextDocumentContentChangeEvent change : changes) {
      Range range = change.getRange();
      if (range == null) {
        current = change.getText();
      } else {
        SourceFile before = new SourceFile(uri, current);
        current =
            current.substring(0, Positions.offset(before, range.getStart()))
                + change.getText()
                + current.substring(Positions.offset(before, range.getEnd()));
      }
    }
    return new Buffer(uri, newVersion, current);
  }

  /** The editor counts a byte order mark as a character of the first line, and macroc does not. */
  int shiftOn(int line) {
    return line == 0 && text.startsWith("\uFEFF") ? 1 : 0;
  }
}
