package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.sql.tree.Offsets;
import org.apache.calcite.sql.SqlNode;

/** A fault in a SQL text, between two of its offsets. The diagnostic has no span yet. */
public record Finding(Diagnostic diagnostic, int start, int end) {
  static Finding at(SqlNode node, Diagnostic diagnostic) {
    return new Finding(diagnostic, Offsets.start(node), Offsets.end(node));
  }
}
