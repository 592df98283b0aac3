package dev.macroc.sql.tree;

import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;

/**
 * Character offsets in Calcite's positions. The text counts as one long line, so a position costs
 * no line table and maps straight onto the renderer's source map.
 */
public final class Offsets {
  private Offsets() {}

  /** The position of the characters from {@code start} up to but not including {@code end}. */
  public static SqlParserPos position(int start, int end) {
    return new SqlParserPos(1, start + 1, 1, Math.max(end, start + 1));
  }

  public static int start(SqlNode node) {
    return start(node.getParserPosition());
  }

  public static int start(SqlParserPos position) {
    return Math.max(position.getColumnNum() - 1, 0);
  }

  /** The offset just past the node's last character. */
  public static int end(SqlNode node) {
    return end(node.getParserPosition());
  }

  public static int end(SqlParserPos position) {
    return position.getEndColumnNum();
  }
}
