package dev.macroc.jinja;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import java.util.List;
import java.util.Set;

/**
 * A top-level definition in a file, such as a macro, a snapshot or a doc block.
 *
 * @param whole with its two tags, and the white space that they trim from around it
 * @param body between its tags, less the white space that they trim
 */
public record Block(String tag, String name, Span whole, Span nameSpan, Span body) {
  /**
   * Finds the blocks with the given tags, and ignores the rest of the file as dbt does.
   *
   * @throws dev.macroc.diagnostic.Fault if something is left open, or a block is not at top level
   */
  public static List<Block> scan(SourceFile file, Set<String> tags) {
    return new BlockScanner(file, tags).scan();
  }
}
